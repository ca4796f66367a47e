import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useData } from '../../data/data.ts';
import { readHistory, type History } from '../../data/history.ts';
import type { NamedPlayer } from '../../data/named-players.ts';
import { GUEST_ID } from '../../data/storage/guest.ts';
import { savePlayer } from '../../data/storage/players.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { describePlayer } from '../../widgets/players/describe.ts';
import { DeletePlayer, MergePlayer } from './remove-player.tsx';
import './players-dialog.css';

export function PlayersDialog(): JSX.Element {
  const { openDialog, attempt } = useUi();
  const { db, changeSettings } = useData();

  function create(): void {
    const onName = (name: string): void =>
      attempt(savePlayer(db, name).then(({ id }) => changeSettings({ playerId: id })));
    openDialog(
      <NameDialog title={say('players.new')} action={say('players.create')} onName={onName} />,
    );
  }

  return (
    <Dialog title={say('command.players')}>
      <Loaded from={useStored(readHistory)}>
        {(history) => (
          <>
            <ul class="players">
              {history.players.map((player) => (
                <PlayerItem key={player.id} player={player} history={history} />
              ))}
            </ul>
            <button type="button" onClick={create}>
              <Icon name="plus" /> {say('players.new')}
            </button>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function PlayerItem({ player, history }: { player: NamedPlayer; history: History }): JSX.Element {
  const { closeDialog } = useUi();
  const { settings, changeSettings } = useData();
  const isEditing = useSignal(false);
  const { id, name } = player;
  const isCurrent = id === settings.value.playerId;

  function switchTo(): void {
    closeDialog();
    changeSettings({ playerId: id });
  }

  return (
    <li aria-current={isCurrent || undefined}>
      <button
        type="button"
        class="quiet who"
        aria-label={say(isCurrent ? 'players.playingAs' : 'players.switchTo', { name })}
        aria-describedby={`player-${id}`}
        onClick={switchTo}
      >
        <Icon name="person" />
        <span>
          <bdi>{name}</bdi>
          <small id={`player-${id}`}>{describePlayer(history, id)}</small>
        </span>
      </button>
      {history.players.length > 1 && (
        <button
          type="button"
          class="quiet icon-button"
          aria-label={say('players.edit', { name })}
          aria-expanded={isEditing.value}
          onClick={() => (isEditing.value = !isEditing.value)}
        >
          <Icon name="pencil" />
        </button>
      )}
      {isEditing.value && history.players.length > 1 && <Edits player={player} />}
    </li>
  );
}

/** Guest is always there, and so can only hand over games. */
function Edits({ player: { id, givenName } }: { player: NamedPlayer }): JSX.Element {
  const { openDialog, attempt } = useUi();
  const { db } = useData();
  const opens = (label: string, dialog: JSX.Element): JSX.Element => (
    <button type="button" onClick={() => openDialog(dialog)}>
      {label}
    </button>
  );
  const rename = (
    <NameDialog
      title={say('players.renameTitle')}
      action={say('item.rename')}
      initial={givenName}
      onName={(name) => name !== givenName && attempt(savePlayer(db, name, id))}
    />
  );
  return (
    <div class="row end">
      {id !== GUEST_ID && opens(say('item.rename'), rename)}
      {opens(say('players.merge'), <MergePlayer id={id} />)}
      {id !== GUEST_ID && opens(say('item.delete'), <DeletePlayer id={id} />)}
    </div>
  );
}
