// Draws what a step of a proof, or any other caption, says of the board.

import { neighbours, type Cell } from '../../../core/grid.ts';
import { isOpen, Tile, tileAt, type Position } from '../../../core/position.ts';
import type { Marks, Role } from '../../../explain/caption.ts';
import type { Group, Step } from '../../../explain/step.ts';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import type { Overlay, OverlayView } from '../overlay.ts';
import { BADGES } from './badges.ts';
import { COLOURS, GROUP_COLOURS } from './colours.ts';
import { drawGroup, labelGroup } from './groups.ts';
import {
  CORNER,
  drawBadge,
  drawChoice,
  drawFrame,
  drawText,
  fillTile,
  fontOf,
  forEachShown,
  inCell,
  riskLabel,
  shrunk,
  type Context,
} from './symbols.ts';

/** All of a step but its words. */
type Picture = Omit<Step, 'message'>;

/** What a screen reader adds to a cell's name. Of several, it says the last. */
const DESCRIPTIONS: Record<Role, MessageId> = {
  area: 'mark.area',
  b: 'mark.b',
  a: 'mark.a',
  numbers: 'mark.number',
  number: 'mark.number',
  other: 'mark.number',
  broken: 'mark.wrong',
  wrong: 'mark.wrong',
  move: 'mark.move',
  safer: 'mark.safer',
  best: 'mark.best',
  supposedMines: 'mark.supposedMine',
  supposedSafe: 'mark.supposedSafe',
  mines: 'mark.mine',
  safe: 'mark.safe',
};

const ROLES = Object.keys(DESCRIPTIONS) as Role[];
const NUMBER_ROLES = ['numbers', 'number', 'other', 'broken'] as const;
const CLAIMS = ['supposedSafe', 'supposedMines', 'mines', 'safe'] as const;

const VEIL_OPACITY = 0.62;
/** What earlier steps have found is drawn smaller than what is new. */
const EARLIER = { scale: 0.72 };
const NEW = { scale: 1.08 };

type Sets = Record<Role, Set<Cell>>;

export function stepOverlay(position: Position, step: Picture): Overlay {
  const [now, before] = [setsOf(step.marks), setsOf(step.earlier ?? {})];
  // A remark leaves the board as it is, but a proof lights up its own part.
  const lit = step.earlier || step.marks.area ? litBy(position, now, before) : undefined;
  return {
    paint(context, view) {
      const font = fontOf(context);
      if (lit) drawVeil(context, view, lit);
      drawGroups(context, view, now, step.holds, font);
      const each: Each = (cells, draw) =>
        forEachShown(view, cells, (cell) =>
          inCell(context, view, cell, () => draw(tileAt(position, cell), cell)),
        );
      drawSubjects(context, each, now, step.risks, font);
      drawClaims(context, each, now, before);
    },
    describe(cell) {
      const role = ROLES.findLast((each) => now[each].has(cell) || before[each].has(cell));
      return role && say(DESCRIPTIONS[role]);
    },
  };
}

/** Calls `draw` within each of the cells. */
type Each = (cells: ReadonlySet<Cell>, draw: (tile: Tile, cell: Cell) => void) => void;

function setsOf(marks: Marks): Sets {
  return Object.fromEntries(ROLES.map((role) => [role, new Set(marks[role])])) as Sets;
}

/** The marked cells, and all that the marked numbers touch. */
function litBy(position: Position, now: Sets, before: Sets): ReadonlySet<Cell>[] {
  const numbers = NUMBER_ROLES.flatMap((role) => [...now[role]]);
  const touched = new Set(numbers.flatMap((cell) => neighbours(position, cell)));
  return [touched, ...Object.values(now), ...Object.values(before)];
}

/** Fades the rest of the board into the page. */
function drawVeil(context: Context, view: OverlayView, lit: readonly ReadonlySet<Cell>[]): void {
  if (matchMedia('(forced-colors: active), (prefers-contrast: more)').matches) return;
  const { left, top, cellSize } = view.frame;
  const { width, height } = view.orientation;
  context.fillStyle = getComputedStyle(context.canvas).getPropertyValue('--surface');
  context.globalAlpha = VEIL_OPACITY;
  context.fillRect(left, top, width * cellSize, height * cellSize);
  context.globalAlpha = 1;
  const clear = (cell: Cell): void => context.clearRect(...view.cornerOf(cell), cellSize, cellSize);
  for (const cells of lit) forEachShown(view, cells, clear);
}

/** Where the groups overlap, A lies within B. */
function drawGroups(
  context: Context,
  view: OverlayView,
  now: Sets,
  holds: Step['holds'],
  font: string,
): void {
  const { a, b } = now;
  drawGroup(context, view, 'b', b, 0);
  drawGroup(context, view, 'a', a, b.size > 0 ? 11 : 1);
  const free: Record<Group, Cell[]> = { a: [], b: [] };
  const isFree = (cell: Cell): boolean => !CLAIMS.some((claim) => now[claim].has(cell));
  forEachShown(view, a, (cell) => isFree(cell) && free.a.push(cell));
  forEachShown(view, b, (cell) => isFree(cell) && !a.has(cell) && free.b.push(cell));
  // Beside A, a count of B's mines would seem to be of the rest of B alone.
  labelGroup(context, view, 'b', free.b, { holding: a.size > 0 ? undefined : holds?.b, font });
  labelGroup(context, view, 'a', free.a, { holding: holds?.a, font });
}

/** The cells that a step is about, of which it proves nothing. */
function drawSubjects(
  context: Context,
  each: Each,
  now: Sets,
  risks: Step['risks'],
  font: string,
): void {
  each(now.move, () => drawFrame(context, COLOURS.ink));
  each(now.wrong, () => {
    drawFrame(context, COLOURS.mine);
    shrunk(context, CORNER, () => drawBadge(context, BADGES.wrong));
  });
  for (const role of NUMBER_ROLES) each(now[role], (tile) => drawNumber(context, role, tile, font));
  for (const role of ['safer', 'best'] as const) {
    const risk = risks?.[role];
    each(now[role], () => drawChoice(context, role, font, risk ? riskLabel(risk) : undefined));
  }
}

function drawClaims(context: Context, each: Each, now: Sets, before: Sets): void {
  for (const claim of CLAIMS) {
    const draw = (): void => drawBadge(context, BADGES[claim]);
    each(before[claim], (tile, cell) => {
      if (now[claim].has(cell)) return;
      const isLettered = now.a.has(cell) || now.b.has(cell);
      shrunk(context, isBare(tile) && !isLettered ? EARLIER : CORNER, draw);
    });
    each(now[claim], (tile, cell) => {
      // A tick beside a wrong flag's cross would seem to contradict it.
      if (!now.wrong.has(cell)) shrunk(context, isBare(tile) ? NEW : CORNER, draw);
    });
  }
}

/** Whether the cell shows nothing that a badge would hide. */
function isBare(tile: Tile): boolean {
  return !isOpen(tile) && tile !== Tile.flag && tile !== Tile.wrongFlag;
}

/** It looks just like its chip: a disc for group A's number, and a square for B's. */
function drawNumber(
  context: Context,
  role: (typeof NUMBER_ROLES)[number],
  tile: Tile,
  font: string,
): void {
  const broken = { strong: COLOURS.mine, onStrong: COLOURS.paper, line: COLOURS.paper };
  const { strong, onStrong, line } =
    role === 'broken' ? broken : GROUP_COLOURS[role === 'other' ? 'b' : 'a'];
  const radius = role === 'other' ? 14 : 50;
  fillTile(context, role === 'other' ? line : COLOURS.paper, 6, radius);
  fillTile(context, strong, 10, radius - 3);
  drawText(context, String(tile), { font, size: 58, colour: onStrong });
  if (role === 'broken')
    shrunk(context, CORNER, () => drawBadge(context, { ...BADGES.wrong, colour: COLOURS.ink }));
}
