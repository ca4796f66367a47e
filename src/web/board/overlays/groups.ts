// Draws a group of a proof as one shape, with its letter and the mines that it holds.

import { contains, type Cell, type Point } from '../../../core/grid.ts';
import type { Group, Holding } from '../../../explain/step.ts';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import type { OverlayView } from '../overlay.ts';
import { GROUP_COLOURS, COLOURS } from './colours.ts';
import { drawGlyph, drawText, forEachShown, inCell, shrunk, type Context } from './symbols.ts';

const LETTERS: Record<Group, MessageId> = { a: 'mark.a.letter', b: 'mark.b.letter' };
const BOUNDS: Record<Holding['bound'], string> = { exactly: '', 'at-most': '≤', 'at-least': '≥' };
const LINE_WIDTH = 7;

/** @param inset The gap around the shape, through which a group beneath it shows. */
export function drawGroup(
  context: Context,
  view: OverlayView,
  group: Group,
  cells: ReadonlySet<Cell>,
  inset: number,
): void {
  const { line, tint } = GROUP_COLOURS[group];
  const paint = (draw: (has: Has) => void): void =>
    forEachShown(view, cells, (cell) =>
      inCell(context, view, cell, () => draw(around(view, cells, cell))),
    );
  paint((has) => fillPart(context, has, inset, line));
  paint((has) => fillPart(context, has, inset + LINE_WIDTH, tint));
  // The cells must still be told apart.
  context.fillStyle = `${line}40`;
  paint((has) => {
    if (has(1, 0)) context.fillRect(98.5, 22, 3, 56);
    if (has(0, 1)) context.fillRect(22, 98.5, 56, 3);
  });
}

/** Whether the group has the cell that lies so many columns and rows from the one being drawn. */
type Has = (across: number, down: number) => boolean;

function around({ orientation }: OverlayView, cells: ReadonlySet<Cell>, cell: Cell): Has {
  const [column, row] = orientation.pointOf(cell);
  return (across, down) =>
    contains(orientation, [column + across, row + down]) &&
    cells.has(orientation.cellAt(column + across, row + down));
}

/** One cell's part of the shape: a rounded square, bridged to the cells to its right and below. */
function fillPart(context: Context, has: Has, inset: number, colour: string): void {
  const side = 100 - 2 * inset;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(inset, inset, side, side, Math.max(22 - inset, 6));
  if (has(1, 0)) context.rect(50, inset, 100, side);
  if (has(0, 1)) context.rect(inset, 50, side, 100);
  if (has(1, 0) && has(0, 1) && has(1, 1)) context.rect(50, 50, 100, 100);
  context.fill();
}

/**
 * Letters each of the `free` cells, but for those under the tag that gives the group's mines. That
 * straddles two cells where it can, so as not to be read as a claim about one.
 */
export function labelGroup(
  context: Context,
  view: OverlayView,
  group: Group,
  free: readonly Cell[],
  { holding, font }: { holding: Holding | undefined; font: string },
): void {
  const under = holding ? middleOf(view, free) : [];
  const letter = say(LETTERS[group]);
  const style = { font, size: 44, colour: GROUP_COLOURS[group].line };
  for (const cell of free) {
    if (!under.includes(cell)) inCell(context, view, cell, () => drawText(context, letter, style));
  }
  const [first, second = first] = under;
  if (!holding || first === undefined) return;
  const [from, to] = [first, second!].map((cell) => view.orientation.pointOf(cell)) as [
    Point,
    Point,
  ];
  inCell(context, view, first, () => {
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    context.translate(50 * across, 50 * down);
    drawTag(context, group, holding, font, across > 0 ? 'wide' : down > 0 ? 'tall' : 'small');
  });
}

/** The two neighbouring cells nearest to the middle of them all, or one if no two touch. */
function middleOf(view: OverlayView, cells: readonly Cell[]): Cell[] {
  const { orientation } = view;
  const all = new Set(cells);
  const pairs = cells.flatMap((cell) => {
    const [has, [column, row]] = [around(view, all, cell), orientation.pointOf(cell)];
    return [
      ...(has(1, 0) ? [[cell, orientation.cellAt(column + 1, row)]] : []),
      ...(has(0, 1) ? [[cell, orientation.cellAt(column, row + 1)]] : []),
    ];
  });
  const meanOf = (some: readonly Cell[], axis: 0 | 1): number =>
    some.reduce((sum, cell) => sum + orientation.pointOf(cell)[axis], 0) / some.length;
  const [x, y] = [meanOf(cells, 0), meanOf(cells, 1)];
  const distance = (some: Cell[]): number => Math.hypot(meanOf(some, 0) - x, meanOf(some, 1) - y);
  const places = pairs.length > 0 ? pairs : cells.map((cell) => [cell]);
  return places.sort((a, b) => distance(a) - distance(b))[0] ?? [];
}

/** The sizes of a tag, and where its letter, its count and its mine go, from its middle. */
const TAGS = {
  wide: { size: [150, 58], letter: [-48, 0], count: [2, 0], mine: [46, 0] },
  tall: { size: [60, 150], letter: [0, -46], count: [0, 2], mine: [0, 45] },
  small: { size: [92, 56], letter: undefined, count: [-18, 0], mine: [24, 0] },
} as const;

function drawTag(
  context: Context,
  group: Group,
  { bound, mines }: Holding,
  font: string,
  shape: keyof typeof TAGS,
): void {
  const { strong, onStrong: colour } = GROUP_COLOURS[group];
  const { size, letter, count, mine } = TAGS[shape];
  const at = ([x, y]: readonly [number, number]): Record<'x' | 'y', number> => ({
    x: 50 + x,
    y: 50 + y,
  });
  context.beginPath();
  context.roundRect(50 - size[0] / 2, 50 - size[1] / 2, size[0], size[1], 26);
  Object.assign(context, { fillStyle: strong, strokeStyle: COLOURS.paper, lineWidth: 6 });
  context.stroke();
  context.fill();
  if (letter) drawText(context, say(LETTERS[group]), { font, colour, size: 40, ...at(letter) });
  drawText(context, `${BOUNDS[bound]}${mines}`, {
    font,
    colour,
    size: 44,
    width: 48,
    ...at(count),
  });
  shrunk(context, { ...at(mine), scale: 0.7 }, () => drawGlyph(context, 'mine', colour));
}
