import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { area } from '../../../core/grid.ts';
import { isOpen, Tile, type Position } from '../../../core/position.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { labelSave, type Save } from '../../data/storage/saves.ts';
import { elapsedMs, readShelf } from '../../data/storage/shelf.ts';
import { useStored } from '../../data/use-stored.ts';
import { PLAY } from '../../platform/route.ts';
import type { GameController } from '../../session/controller.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { describeSize, formatDate, formatSeconds, sizeName } from '../../platform/format.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';

export function SavedGames(): JSX.Element {
  const { db } = useData();
  const { controller } = usePlay();
  const shelf = useStored(async () =>
    (await readShelf(db)).filter(
      (save) => save.name !== undefined || !isOnScreen(controller, save),
    ),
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
  const { openDialog, closeDialog, attempt, navigate } = useUi();
  const { db, look } = useData();
  const { controller, board } = usePlay();
  const { position, opened, ranked } = save.game;
  const name = nameOf(save);
  const progress = Math.floor((100 * opened) / (area(position) - position.mines));

  async function proceed(): Promise<void> {
    closeDialog();
    if (!isOnScreen(controller, save) && (await controller.continueSave(save.id)))
      await controller.autosave.shelve(nameOf(save));
    navigate(PLAY);
    if (!controller.session.game.paused) board.focus();
  }

  function rename(): void {
    const onName = (name: string): void =>
      attempt(
        isOnScreen(controller, save)
          ? controller.autosave.shelve(name)
          : labelSave(db, save.id, { name }),
      );
    openDialog(
      <NameDialog
        title="Rename saved game"
        action="Rename"
        initial={nameOf(save)}
        onName={onName}
      />,
    );
  }

  function remove(): void {
    const counts = save.game.started && save.game.ranked;
    function confirm(): void {
      attempt(controller.deleteSave(save.id));
    }
    openDialog(
      <Confirm
        title={`Delete “${nameOf(save)}”?`}
        text={`It cannot be continued afterwards.${counts ? ' It will count as abandoned, which ends a streak.' : ''}`}
        action="Delete"
        run={confirm}
      />,
    );
  }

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
            isOnScreen(controller, save) && 'on the board now',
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
          onClick={() => attempt(proceed())}
        >
          Continue
        </button>
        <button type="button" aria-label={`Rename ${name}`} onClick={rename}>
          Rename
        </button>
        <button type="button" aria-label={`Delete ${name}`} onClick={remove}>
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

function isOnScreen(controller: GameController, { id }: Save): boolean {
  return id === controller.session.game.header.id && !controller.isTakenOver;
}
