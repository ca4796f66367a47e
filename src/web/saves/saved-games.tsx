import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { area } from '../../core/grid.ts';
import { isOpen, Tile, type Position } from '../../core/position.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { board } from '../play/main-board.ts';
import { autosave, isTakenOver, restart, session } from '../play/current.ts';
import { continueSave } from '../play/restore.ts';
import { look } from '../settings/look.ts';
import { settings } from '../settings/settings.ts';
import { attempt } from '../storage/attempt.ts';
import { nameSave, type Save } from '../storage/saves.ts';
import { deleteSave, elapsedMs, readShelf } from '../storage/shelf.ts';
import { useStored } from '../storage/use-stored.ts';
import { askFirst } from '../ui/confirm.tsx';
import { closeDialog, Dialog, openDialog } from '../ui/dialog.tsx';
import { describeSize, formatDate, formatSeconds, sizeName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { NameDialog } from '../ui/name-dialog.tsx';

export function SavedGames(): JSX.Element {
  const shelf = useStored(async () =>
    (await readShelf()).filter((save) => save.name !== undefined || !isOnScreen(save)),
  );
  return (
    <Dialog title="Saved games" size="wide">
      <Loaded from={shelf}>
        {(saves) =>
          saves.length === 0 ? (
            <p>No saved games. Save game, in the Game menu, puts one here.</p>
          ) : (
            <ul class="items">
              {saves.map((save) => (
                <SavedGame key={save.id} save={save} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function SavedGame({ save }: { save: Save }): JSX.Element {
  const { position, opened, ranked } = save.game;
  const name = nameOf(save);
  const progress = Math.floor((100 * opened) / (area(position) - position.mines));
  return (
    <li>
      <Thumbnail
        position={useMemo(() => outlineOf(position), [position])}
        look={look.value}
        side={96}
      />
      <div class="about">
        <h3>{name}</h3>
        <p>
          {describeSize(position)} · {progress}% open · {formatSeconds(elapsedMs(save), 1)} s
        </p>
        <small>
          {[
            formatDate(save.clock.savedAt),
            !ranked && 'practice',
            isOnScreen(save) && 'on the board now',
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-label={`Continue ${name}`}
          onClick={() => attempt(proceed(save))}
        >
          Continue
        </button>
        <button type="button" aria-label={`Rename ${name}`} onClick={() => rename(save)}>
          Rename
        </button>
        <button type="button" aria-label={`Delete ${name}`} onClick={() => remove(save)}>
          Delete
        </button>
      </div>
    </li>
  );
}

/** Without the numbers, since the clock is not running. */
function outlineOf(position: Position): Position {
  return {
    ...position,
    tiles: Uint8Array.from(position.tiles, (tile) => (isOpen(tile) ? 0 : Tile.hidden)),
  };
}

function nameOf({ name, game }: Save): string {
  return name ?? sizeName(game.position);
}

function isOnScreen({ id }: Save): boolean {
  return id === session.value.game.record.header.id && !isTakenOver.value;
}

async function proceed(save: Save): Promise<void> {
  closeDialog();
  if (!isOnScreen(save) && (await continueSave(save.id))) await autosave.value.shelve(nameOf(save));
  if (!session.value.game.paused) board.focus();
}

function rename(save: Save): void {
  const onName = (name: string): void =>
    attempt(isOnScreen(save) ? autosave.value.shelve(name) : nameSave(save.id, name));
  openDialog(
    <NameDialog title="Rename saved game" action="Rename" initial={nameOf(save)} onName={onName} />,
  );
}

function remove(save: Save): void {
  const counts = save.game.started && save.game.ranked;
  askFirst({
    title: `Delete “${nameOf(save)}”?`,
    text: `It cannot be continued afterwards.${counts ? ' It will count as abandoned, which ends a streak.' : ''}`,
    action: 'Delete',
    run() {
      if (isOnScreen(save)) restart();
      attempt(deleteSave(save.id, settings.value.playerId));
    },
  });
}
