import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { area } from '../../../core/grid.ts';
import { isOpen, Tile, type Position } from '../../../core/position.ts';
import type { MessageId } from '../../../messages/message.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { useData } from '../../data/data.ts';
import { readNamedPlayers } from '../../data/named-players.ts';
import { labelSave, type Save } from '../../data/storage/saves.ts';
import { elapsedMs, readShelf } from '../../data/storage/shelf.ts';
import { useStored } from '../../data/use-stored.ts';
import { describeSize, formatTime, sizeName } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { PLAY } from '../../platform/route.ts';
import type { GameController } from '../../session/controller.ts';
import { usePlay } from '../../session/play-area.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { formatPlayed } from '../../widgets/dates.ts';
import { SaveGame } from './save-game.tsx';
import './saved-games.css';

export function SavedGames(): JSX.Element {
  const { controller } = usePlay();
  const shelf = useStored(async (db) => {
    const [saves, players] = await Promise.all([readShelf(db), readNamedPlayers(db)]);
    const names = new Map(players.length > 1 ? players.map(({ id, name }) => [id, name]) : []);
    return saves
      .filter((save) => save.name !== undefined || !isOnScreen(controller, save))
      .map((save) => ({ save, owner: names.get(save.playerId) }));
  });
  return (
    <Dialog title={say('command.savedGames')}>
      <Loaded from={shelf}>
        {(items) =>
          items.length === 0 ? (
            <NoSaves />
          ) : (
            <ul class="saves">
              {items.map((item) => (
                <SavedGame key={item.save.id} {...item} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function NoSaves(): JSX.Element {
  const { openDialog, closeDialog, navigate } = useUi();
  const { controller } = usePlay();
  const { started, over } = controller.session.game;
  const canSave = started && !over && !controller.isTakenOver;
  function act(): void {
    closeDialog();
    if (canSave) openDialog(<SaveGame />);
    else navigate(PLAY);
  }
  return (
    <Empty icon="file" text={say('saves.none')}>
      <button type="button" class="primary" onClick={act}>
        {say(canSave ? 'saves.saveThis' : 'saves.play')}
      </button>
    </Empty>
  );
}

function SavedGame({ save, owner }: { save: Save; owner?: string }): JSX.Element {
  const { openDialog, closeDialog, attempt, navigate, notify } = useUi();
  const { db, look } = useData();
  const { controller, board } = usePlay();
  const { position, opened, ranked, header } = save.game;
  const name = save.name ?? sizeName(position);
  const open = Math.floor((100 * opened) / (area(position) - position.mines)) / 100;

  async function proceed(): Promise<void> {
    closeDialog();
    if (!isOnScreen(controller, save)) {
      if (!(await controller.continueSave(save.id))) {
        notify(say('saves.gone'));
        return;
      }
      await controller.autosave.shelve(name);
    }
    navigate(PLAY);
    if (!controller.session.game.paused) board.focus();
  }

  function rename(): void {
    const onName = (next: string): void =>
      attempt(
        isOnScreen(controller, save)
          ? controller.autosave.shelve(next)
          : labelSave(db, save.id, { name: next }),
      );
    openDialog(
      <NameDialog
        title={say('saves.renameTitle')}
        action={say('item.rename')}
        initial={name}
        onName={onName}
      />,
    );
  }

  function remove(): void {
    openDialog(
      <Confirm
        title={say('saves.deleteTitle', { name })}
        text={say(costOfDeleting(save))}
        action={say('item.delete')}
        run={() => attempt(controller.deleteSave(save.id))}
      />,
    );
  }

  return (
    <li>
      <Thumbnail
        position={useMemo(() => outlineOf(position), [position])}
        look={look.value}
        side={72}
      />
      <div class="about">
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <small>
          {say('saves.progress', {
            size: describeSize(position),
            open,
            time: formatTime(elapsedMs(save), 1),
          })}
        </small>
        <small>{formatPlayed({ date: save.clock.savedAt }, 'short')}</small>
        <div class="badges">
          {owner && (
            <span class="badge">
              <Icon name="person" />
              <bdi>{owner}</bdi>
            </span>
          )}
          {header.day && <span class="badge amber">{say('saves.daily')}</span>}
          {!ranked && <span class="badge">{say('saves.practice')}</span>}
          {isOnScreen(controller, save) && <span class="badge good">{say('saves.onBoard')}</span>}
        </div>
      </div>
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-label={say('saves.continueNamed', { name })}
          onClick={() => attempt(proceed())}
        >
          {say('saves.continue')}
        </button>
        <IconButton icon="pencil" label={say('saves.renameNamed', { name })} onClick={rename} />
        <IconButton icon="trash" label={say('saves.deleteNamed', { name })} onClick={remove} />
      </div>
    </li>
  );
}

function costOfDeleting({ game: { started, ranked, header } }: Save): MessageId {
  if (!started || !ranked) return 'saves.deleteCost';
  return header.origin === 'daily' ? 'saves.deleteCostDaily' : 'saves.deleteCostRanked';
}

/** Without the numbers, since the clock is not running. */
function outlineOf(position: Position): Position {
  return {
    ...position,
    tiles: Uint8Array.from(position.tiles, (tile) => (isOpen(tile) ? 0 : Tile.hidden)),
  };
}

function isOnScreen(controller: GameController, { id }: Save): boolean {
  return id === controller.session.game.header.id && !controller.isTakenOver;
}
