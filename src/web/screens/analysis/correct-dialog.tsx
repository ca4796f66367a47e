import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointOf, type Cell } from '../../../core/grid.ts';
import { Tile, tileAt } from '../../../core/position.ts';
import { tileName } from '../../board/labels.ts';
import { contextOf } from '../../board/painter.ts';
import type { Draft, Editor } from '../../data/analysis-editor.ts';
import type { Screenshot } from '../../data/picture/screenshot.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { NUMBERS, TileButton } from './palette.tsx';
import './dialogs.css';

const TILES = [...NUMBERS, Tile.hidden, Tile.flag, Tile.mine, Tile.exploded];
/** The close-up shows this much of each neighbour, in cells. */
const MARGIN = 0.5;
const CLOSE_UP_PIXELS = 256;

/** Asks what a cell of a picture shows. One tap answers for it, or for all that look like it. */
export function CorrectDialog({ editor, cell }: { editor: Editor; cell: Cell }): JSX.Element {
  const { closeDialog, announce } = useUi();
  const { position, screenshot, doubtful = [] } = editor.draft;
  const alike = lookAlikes(editor.draft, cell);
  // A look that was read with confidence is seldom wrong everywhere.
  const isForAll = useSignal(alike.every((each) => doubtful.includes(each)));

  function choose(tile: Tile): void {
    editor.set(isForAll.value ? alike : [cell], tile);
    closeDialog();
    announce(tileName(tile));
  }

  const [x, y] = pointOf(position, cell);
  return (
    <Dialog title={say('analysis.correct')}>
      <div class="correction">
        {screenshot && <CloseUp screenshot={screenshot} x={x} y={y} />}
        {alike.length > 1 && (
          <Toggle
            label={say('analysis.correct.alike', { count: alike.length - 1 })}
            checked={isForAll.value}
            onChange={(checked) => (isForAll.value = checked)}
          />
        )}
        <div
          class="palette"
          role="group"
          aria-label={say('analysis.correct.tiles', { row: y + 1, column: x + 1 })}
        >
          {TILES.map((tile) => (
            <TileButton
              key={tile}
              tile={tile}
              pressed={tile === tileAt(position, cell)}
              first={tile === tileAt(position, cell)}
              onClick={() => choose(tile)}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

/** The cell itself too. One that has since been given another tile is no longer alike. */
function lookAlikes({ position, screenshot }: Draft, cell: Cell): Cell[] {
  if (!screenshot) return [cell];
  const { groups } = screenshot;
  return [...groups.keys()].filter(
    (each) => groups[each] === groups[cell] && tileAt(position, each) === tileAt(position, cell),
  );
}

function CloseUp({
  screenshot,
  x,
  y,
}: {
  screenshot: Screenshot;
  x: number;
  y: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { origin, pitch } = screenshot.lattice;
    const context = contextOf(canvas.current!);
    const side = CLOSE_UP_PIXELS / (1 + 2 * MARGIN);
    const [across, down] = [side / pitch[0], side / pitch[1]];
    context.setTransform(across, 0, 0, down, (MARGIN - x) * side, (MARGIN - y) * side);
    context.drawImage(screenshot.image, -origin[0], -origin[1]);
  }, []);
  return (
    <div class="close-up" aria-hidden="true">
      <canvas ref={canvas} width={CLOSE_UP_PIXELS} height={CLOSE_UP_PIXELS} />
    </div>
  );
}
