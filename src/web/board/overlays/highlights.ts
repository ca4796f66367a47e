import type { Overlay } from '../overlay.ts';
import type { Cell } from '../../../core/grid.ts';
import type { HintStep } from './worded.ts';
import type { Caption } from '../../../explain/caption.ts';
import { COLOURS } from './colours.ts';
import { drawBadge, drawFrame, inCell } from './symbols.ts';

type Context = CanvasRenderingContext2D;

const KINDS = {
  area: { label: 'highlighted', draw: drawTint },
  numbers: {
    label: 'in the proof',
    draw: (context: Context) => drawFrame(context, COLOURS.number),
  },
  faults: {
    label: 'at fault',
    draw: (context: Context) => drawFrame(context, COLOURS.mine, [16, 9]),
  },
  played: {
    label: 'played next',
    draw: (context: Context) => drawFrame(context, COLOURS.leftPress),
  },
  better: {
    label: 'better odds',
    draw: (context: Context) => drawFrame(context, COLOURS.safe, [16, 9]),
  },
  mines: { label: 'proved a mine', draw: (context: Context) => drawBadge(context, 'mine') },
  safe: { label: 'proved safe', draw: (context: Context) => drawBadge(context, 'safe') },
};

/** The cells that a sentence means. A `HintStep` is one of these. */
export type Highlights = { readonly [Kind in keyof typeof KINDS]?: readonly Cell[] };

export function highlightOverlay(highlights: Highlights): Overlay {
  const layers = Object.entries(KINDS).map(([kind, style]) => ({
    ...style,
    cells: new Set(highlights[kind as keyof Highlights]),
  }));
  return {
    paint(context, view) {
      for (const { cells, draw } of layers) {
        for (const cell of cells) inCell(context, view, cell, () => draw(context));
      }
    },
    describe: (cell) => layers.findLast(({ cells }) => cells.has(cell))?.label,
  };
}

/** All that a proof marks, in one picture. */
export function mergeSteps(steps: readonly HintStep[]): Highlights {
  const all = (kind: 'numbers' | 'mines' | 'safe' | 'area'): Cell[] =>
    steps.flatMap((step) => step[kind]);
  const [mines, safe] = [all('mines'), all('safe')];
  return { numbers: all('numbers'), mines, safe, area: safe.length === 0 ? all('area') : [] };
}

export function remarkHighlights({ marks }: Caption): Highlights {
  return { safe: marks.safe, better: marks.safer, faults: marks.wrong };
}

/** The cell to scroll to. */
export function centreOf({ safe, mines, numbers, area }: Highlights): Cell | undefined {
  return safe?.[0] ?? mines?.[0] ?? numbers?.[0] ?? area?.[0];
}

/** Dashes as well as a tint, so that it shows without colour. */
function drawTint(context: Context): void {
  context.fillStyle = COLOURS.area;
  context.fillRect(0, 0, 100, 100);
  context.globalAlpha = 0.8;
  context.strokeStyle = COLOURS.number;
  context.lineWidth = 4;
  context.setLineDash([10, 10]);
  context.strokeRect(0, 0, 100, 100);
  context.setLineDash([]);
  context.globalAlpha = 1;
}
