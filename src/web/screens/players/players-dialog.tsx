import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import type { Player } from '../../../formats/backup.ts';
import { BackUpFirst } from '../../widgets/back-up-first.tsx';
import { readHistory, type History } from '../../data/history.ts';
import { GUEST_ID } from '../../data/storage/guest.ts';
import { deletePlayer, mergePlayer, savePlayer } from '../../data/storage/players.ts';
import { useStored } from '../../data/use-stored.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { describePlayer } from '../../widgets/players/describe.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

export function PlayersDialog(): JSX.Element {
  const { openDialog, attempt } = useUi();
  const { db, changeSettings } = useData();

  function create(): void {
    const onName = (name: string): void =>
      attempt(savePlayer(db, name).then(({ id }) => changeSettings({ playerId: id })));
    openDialog(<NameDialog title="New player" action="Create" onName={onName} />);
  }

  return (
    <Dialog title="Players" size="wide">
      <Loaded from={useStored(readHistory)}>
        {(history) => (
          <>
            <ul class="items">
              {history.players.map((player) => (
                <PlayerItem key={player.id} player={player} history={history} />
              ))}
            </ul>
            <div class="row end">
              <button type="button" onClick={create}>
                New player
              </button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

interface PlayerProps {
  player: Player;
  history: History;
}

function PlayerItem({ player, history }: PlayerProps): JSX.Element {
  const { openDialog, attempt } = useUi();
  const data = useData();
  const { db, settings, changeSettings } = data;
  const isCurrent = player.id === settings.value.playerId;
  const action = (label: string, run: () => void): JSX.Element => (
    <button type="button" aria-label={`${label} ${player.name}`} onClick={run}>
      {label}
    </button>
  );

  function rename({ id, name }: Player): void {
    openDialog(
      <NameDialog
        title="Rename player"
        action="Rename"
        initial={name}
        onName={(next) => attempt(savePlayer(db, next, id))}
      />,
    );
  }

  function confirmDelete(): void {
    openDialog(
      <Confirm
        title={`Delete “${player.name}”?`}
        text={`Their ${gameCount({ player, history })} will be deleted too, with the scores. To keep them, merge this player into another instead.`}
        action="Delete"
        extra={<BackUpFirst />}
        run={() =>
          attempt(
            deletePlayer(
              db,
              player.id,
              history.games.filter(({ playerId }) => playerId === player.id).length,
            ),
          )
        }
      />,
    );
  }

  return (
    <li>
      <div class="about">
        <h3>
          <bdi>{player.name}</bdi>
        </h3>
        <small>{describePlayer(history, player.id)}</small>
      </div>
      <div class="row">
        <button
          type="button"
          aria-pressed={isCurrent}
          aria-label={`${isCurrent ? 'Playing as' : 'Switch to'} ${player.name}`}
          onClick={() => changeSettings({ playerId: player.id })}
        >
          {isCurrent ? 'Playing' : 'Switch'}
        </button>
        {player.id !== GUEST_ID && action('Rename', () => rename(player))}
        {history.players.length > 1 &&
          action('Merge', () => openDialog(<Merge player={player} history={history} />))}
        {player.id !== GUEST_ID && action('Delete', confirmDelete)}
      </div>
    </li>
  );
}

function Merge({ player, history }: PlayerProps): JSX.Element {
  const { closeDialog, attempt } = useUi();
  const data = useData();
  const others = history.players.filter((other) => other !== player);
  const heirId = useSignal(others.at(-1)!.id);
  const options = others.map(({ id, name }) => ({
    value: id,
    label: name,
    detail: describePlayer(history, id),
  }));
  function merge(): void {
    closeDialog();
    attempt(mergePlayer(data.db, player.id, heirId.value));
  }
  return (
    <Dialog title={`Merge “${player.name}”`}>
      <Form onSubmit={merge}>
        <Choice
          first
          legend={`Give their ${gameCount({ player, history })} to`}
          options={options}
          value={heirId.value}
          onChange={(id) => (heirId.value = id)}
        />
        <p>The two become one player. This cannot be undone.</p>
        <div class="row end">
          <button type="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" class="primary">
            Merge
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

function gameCount({ player, history }: PlayerProps): string {
  return counted(history.games.filter(({ playerId }) => playerId === player.id).length, 'game');
}
