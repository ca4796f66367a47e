import { area, neighbours, type Cell } from '../../../core/grid.ts';
import { isOpen, Tile, tileAt, type Position } from '../../../core/position.ts';
import { chanceOf } from '../../../explain/chance.ts';
import type { Odds } from '../../../solver/odds.ts';
import { say } from '../../platform/language.ts';
import type { Overlay } from '../overlay.ts';
import { BADGES } from './badges.ts';
import { COLOURS } from './colours.ts';
import {
  CORNER,
  drawBadge,
  drawChoice,
  drawGlyph,
  drawText,
  fillTile,
  fontOf,
  inCell,
  riskLabel,
  shrunk,
  type Context,
} from './symbols.ts';

/** In CSS pixels. Smaller cells have no room for a figure. */
const SMALLEST_CELL = 12;

/** Where no cell is safe, the odds may come with the best guess. */
export type OddsWithGuess = Odds & { readonly best?: Cell };

/** Labels the cells beside numbers. The others are all alike, and `riskElsewhere` speaks for them. */
export function oddsOverlay(position: Position, { risks, exact, best }: OddsWithGuess): Overlay {
  function drawCell(context: Context, cell: Cell, font: string): void {
    const [tile, risk] = [tileAt(position, cell), risks[cell]!];
    const isFlagged = tile === Tile.flag || tile === Tile.givenMine;
    if (risk === 0) drawSafe(context, isFlagged);
    else if (risk === 1) {
      if (!isFlagged) drawSettledMine(context);
    } else if (cell === best) drawChoice(context, 'best', font, riskLabel(risk, exact));
    else if (touchesNumber(position, cell))
      drawRisk(context, risk, { label: riskLabel(risk, exact), font, isFlagged });
  }
  const hasOdds = (cell: Cell): boolean =>
    !isOpen(tileAt(position, cell)) && !Number.isNaN(risks[cell] ?? NaN);
  return {
    paint(context, view) {
      if (view.frame.cellSize < SMALLEST_CELL * view.frame.pixelRatio) return;
      const font = fontOf(context);
      view.forEachCellInView((cell) => {
        if (hasOdds(cell)) inCell(context, view, cell, () => drawCell(context, cell, font));
      });
    },
    describe(cell) {
      if (!hasOdds(cell)) return undefined;
      const risk = risks[cell]!;
      if (risk === 0 || risk === 1) return say(risk === 0 ? 'mark.safe' : 'mark.mine');
      const guess = cell === best ? 'best' : 'other';
      return say(exact ? 'odds.cell' : 'odds.estimatedCell', { chance: chanceOf(risk), guess });
    },
  };
}

/** The chance of a mine on each cell that touches no number. Nothing if there is none in doubt. */
export function riskElsewhere(position: Position, { risks }: Odds): number | undefined {
  for (let cell = 0; cell < area(position); cell++) {
    const risk = risks[cell]!;
    if (risk > 0 && risk < 1 && !touchesNumber(position, cell)) return risk;
  }
  return undefined;
}

function touchesNumber(position: Position, cell: Cell): boolean {
  return neighbours(position, cell).some((near) => isOpen(tileAt(position, near)));
}

function drawSafe(context: Context, isFlagged: boolean): void {
  if (isFlagged) return shrunk(context, CORNER, () => drawBadge(context, BADGES.safe));
  fillTile(context, COLOURS.paper, 0, 18);
  fillTile(context, COLOURS.safe, 5, 14);
  shrunk(context, { scale: 1.25 }, () => drawGlyph(context, 'tick', COLOURS.paper));
}

function drawSettledMine(context: Context): void {
  const badge = { ...BADGES.mines, colour: COLOURS.settled };
  context.globalAlpha = 0.75;
  shrunk(context, { scale: 0.72 }, () => drawBadge(context, badge));
  context.globalAlpha = 1;
}

/** The ground warms and darkens with the risk. On a flag, it keeps to the lower half. */
function drawRisk(
  context: Context,
  risk: number,
  { label, font, isFlagged }: { label: string; font: string; isFlagged: boolean },
): void {
  const [top, height] = isFlagged ? [54, 42] : [23, 52];
  context.fillStyle = `hsl(${48 * (1 - risk)} 90% ${98 - 24 * risk}% / 0.88)`;
  context.beginPath();
  context.roundRect(7, top, 86, height, 12);
  context.fill();
  drawText(context, label, { font, size: 37, colour: COLOURS.ink, y: top + height / 2, width: 78 });
}
