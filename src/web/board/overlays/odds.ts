import { isOpen, Tile, tileAt, type Position } from '../../../core/position.ts';
import type { Odds } from '../../../solver/odds.ts';
import type { Overlay } from '../overlay.ts';
import { neighbours, type Cell } from '../../../core/grid.ts';
import { formatChance } from './worded.ts';
import { COLOURS } from './colours.ts';
import { drawBadge, inCell } from './symbols.ts';

/** In CSS pixels. Smaller cells have no room for a figure. */
const SMALLEST_CELL = 12;

/** Each covered cell's chance of a mine in percent, and a badge where it is proved. */
export function oddsOverlay(position: Position, { risks, exact }: Odds): Overlay {
  return {
    paint(context, view) {
      if (view.frame.cellSize < SMALLEST_CELL * view.frame.pixelRatio) return;
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
      context.font = `${exact ? '' : 'italic '}600 42px ${getComputedStyle(context.canvas).fontFamily}`;
      view.forEachCellInView((cell) => {
        const [tile, risk] = [tileAt(position, cell), risks[cell] ?? NaN];
        const isFlagged = tile === Tile.flag || tile === Tile.givenMine;
        if (isOpen(tile) || (isFlagged && risk === 1) || Number.isNaN(risk)) return;
        inCell(context, view, cell, () => {
          if (risk === 0) drawBadge(context, 'safe');
          else if (risk === 1) drawBadge(context, 'mine', COLOURS.settled);
          else
            drawChance(context, risk, {
              exact,
              isFlagged,
              isRemote: !touchesNumber(position, cell),
            });
        });
      });
    },
    describe(cell) {
      const risk = risks[cell] ?? NaN;
      if (isOpen(tileAt(position, cell)) || Number.isNaN(risk)) return undefined;
      if (risk === 0 || risk === 1) return risk === 0 ? 'proved safe' : 'proved a mine';
      return `${exact ? '' : 'about '}${formatChance(risk)} chance of a mine`;
    },
  };
}

function touchesNumber(position: Position, cell: Cell): boolean {
  return neighbours(position, cell).some((near) => isOpen(tileAt(position, near)));
}

/**
 * The ground darkens with the risk. It is faint away from the numbers, where all cells are alike,
 * and on a flag it keeps to the lower half.
 */
function drawChance(
  context: CanvasRenderingContext2D,
  risk: number,
  { exact, isFlagged, isRemote }: Record<'exact' | 'isFlagged' | 'isRemote', boolean>,
): void {
  const [top, height] = isFlagged ? [52, 42] : [9, 78];
  context.fillStyle = `hsl(${125 * (1 - risk) ** 3.5} 85% ${88 - 24 * risk}% / ${isRemote ? 0.55 : 1})`;
  context.beginPath();
  context.roundRect(9, top, 82, height, 10);
  context.fill();
  const percent = Math.min(Math.max(Math.round(risk * 100), 1), 99);
  context.fillStyle = COLOURS.ink;
  context.fillText(`${exact ? '' : '~'}${percent}`, 50, top + height / 2 + 2, 78);
}
