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
  isLegible,
  riskLabel,
  shrunk,
  type Context,
} from './symbols.ts';

const RISK_TINT = '#e0452f';

/** Where no cell is safe, the odds may come with the best guess. */
export type OddsWithGuess = Odds & { readonly best?: Cell };

/**
 * Labels the cells beside numbers. The others are all alike, and `riskElsewhere` speaks for them.
 * Over a picture, whose colours may be any, the labels bring their own ground.
 */
export function oddsOverlay(
  position: Position,
  { risks, exact, best }: OddsWithGuess,
  { overPicture = false } = {},
): Overlay {
  function drawCell(context: Context, cell: Cell, font: string, ink: string | undefined): void {
    const [tile, risk] = [tileAt(position, cell), risks[cell]!];
    const isFlagged = tile === Tile.flag || tile === Tile.givenMine;
    if (risk === 0) drawSafe(context, isFlagged);
    else if (risk === 1) {
      if (!isFlagged) drawSettledMine(context, ink);
    } else if (cell === best) drawChoice(context, 'best', font, riskLabel(risk, exact));
    else if (touchesNumber(position, cell)) {
      const label = riskLabel(risk, exact);
      if (ink && tile === Tile.hidden) drawRisk(context, risk, label, font, ink);
      else drawRiskOnPaper(context, label, font);
    }
  }
  const hasOdds = (cell: Cell): boolean =>
    !isOpen(tileAt(position, cell)) && !Number.isNaN(risks[cell] ?? NaN);
  return {
    paint(context, view) {
      if (!isLegible(view)) return;
      const [font, ink] = [fontOf(context), overPicture ? undefined : inkOnCovered(context)];
      view.forEachCellInView((cell) => {
        if (hasOdds(cell)) inCell(context, view, cell, () => drawCell(context, cell, font, ink));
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

/** The page's text shows on a covered cell, but for forced colours, where that is the cell's own. */
function inkOnCovered({ canvas }: Context): string | undefined {
  if (matchMedia('(forced-colors: active)').matches) return undefined;
  return getComputedStyle(canvas).getPropertyValue('--text');
}

function touchesNumber(position: Position, cell: Cell): boolean {
  return neighbours(position, cell).some((near) => isOpen(tileAt(position, near)));
}

function drawSafe(context: Context, isFlagged: boolean): void {
  if (isFlagged) {
    shrunk(context, CORNER, () => drawBadge(context, BADGES.safe));
    return;
  }
  fillTile(context, COLOURS.paper, 0, 18);
  fillTile(context, COLOURS.safe, 5, 14);
  shrunk(context, { scale: 1.25 }, () => drawGlyph(context, 'tick', COLOURS.paper));
}

/** There are many of these, and they should not draw the eye. */
function drawSettledMine(context: Context, colour = COLOURS.quiet): void {
  shrunk(context, { scale: 1.1 }, () => {
    context.globalAlpha = 0.6;
    drawGlyph(context, 'mine', colour);
  });
}

/** The cell reddens with the risk. `ink` must show on a covered cell. */
function drawRisk(context: Context, risk: number, label: string, font: string, ink: string): void {
  context.globalAlpha = 0.55 * risk;
  fillTile(context, RISK_TINT, 5, 12);
  context.globalAlpha = 1;
  drawText(context, label, { font, size: 38, colour: ink, y: 48, width: 82 });
}

/** On a ground of its own, which leaves the top of a flag in view. */
function drawRiskOnPaper(context: Context, label: string, font: string): void {
  context.fillStyle = COLOURS.paper;
  context.beginPath();
  context.roundRect(7, 52, 86, 43, 12);
  context.fill();
  drawText(context, label, { font, size: 37, colour: COLOURS.ink, y: 73, width: 78 });
}
