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

export function stepOverlay(position: Position, step: Picture): Overlay {
  const { marks, earlier = {} } = step;
  const cellsAs = (role: Role): Set<Cell> =>
    new Set([marks[role] ?? [], earlier[role] ?? []].flat());
  const cells = Object.fromEntries(ROLES.map((role) => [role, cellsAs(role)])) as Sets;
  const lit = step.earlier || marks.area ? litBy(position, cells) : undefined;
  return {
    paint(context, view) {
      const font = fontOf(context);
      if (lit) drawVeil(context, view, lit);
      drawGroups(context, view, step, cells, font);
      drawCells(context, view, position, step, font);
    },
    describe(cell) {
      const role = ROLES.findLast((each) => cells[each].has(cell));
      return role && say(DESCRIPTIONS[role]);
    },
  };
}

type Sets = Record<Role, Set<Cell>>;

/** The marked cells, and all that the marked numbers touch. */
function litBy(position: Position, cells: Sets): Set<Cell> {
  const numbers = NUMBER_ROLES.flatMap((role) => [...cells[role]]);
  const marked = ROLES.flatMap((role) => [...cells[role]]);
  return new Set(marked.concat(numbers.flatMap((cell) => neighbours(position, cell))));
}

/** Fades the rest of the board into the page. */
function drawVeil(context: Context, view: OverlayView, lit: ReadonlySet<Cell>): void {
  if (matchMedia('(forced-colors: active), (prefers-contrast: more)').matches) return;
  const { left, top, cellSize } = view.frame;
  const { width, height } = view.orientation;
  context.fillStyle = getComputedStyle(context.canvas).getPropertyValue('--surface');
  context.globalAlpha = VEIL_OPACITY;
  context.fillRect(left, top, width * cellSize, height * cellSize);
  context.globalAlpha = 1;
  for (const cell of lit) context.clearRect(...view.cornerOf(cell), cellSize, cellSize);
}

/** Where the groups overlap, A lies within B. */
function drawGroups(
  context: Context,
  view: OverlayView,
  { holds }: Picture,
  cells: Sets,
  font: string,
): void {
  if (cells.a.size + cells.b.size === 0) return;
  drawGroup(context, view, 'b', cells.b, 0);
  drawGroup(context, view, 'a', cells.a, cells.b.size > 0 ? 11 : 1);
  const free: Record<Group, Cell[]> = { a: [], b: [] };
  view.forEachCellInView((cell) => {
    if (CLAIMS.some((claim) => cells[claim].has(cell))) return;
    if (cells.a.has(cell)) free.a.push(cell);
    else if (cells.b.has(cell)) free.b.push(cell);
  });
  for (const group of ['b', 'a'] as const)
    labelGroup(context, view, group, free[group], { holding: holds?.[group], font });
}

function drawCells(
  context: Context,
  view: OverlayView,
  position: Position,
  { marks, earlier = {}, risks = {} }: Picture,
  font: string,
): void {
  const each = (of: Marks, role: Role, draw: (tile: Tile) => void): void => {
    for (const cell of of[role] ?? [])
      inCell(context, view, cell, () => draw(tileAt(position, cell)));
  };
  each(marks, 'move', () => drawFrame(context, COLOURS.ink));
  each(marks, 'wrong', () => {
    drawFrame(context, COLOURS.mine);
    shrunk(context, CORNER, () => drawBadge(context, BADGES.wrong));
  });
  for (const role of NUMBER_ROLES)
    each(marks, role, (tile) => drawNumber(context, role, tile, font));
  for (const role of ['safer', 'best'] as const) {
    const risk = risks[role];
    each(marks, role, () => drawChoice(context, role, font, risk ? riskLabel(risk) : undefined));
  }
  for (const claim of CLAIMS) {
    const draw = (): void => drawBadge(context, BADGES[claim]);
    const drawAt = (place: { scale: number }) => (tile: Tile) =>
      shrunk(context, isBare(tile) ? place : CORNER, draw);
    each(earlier, claim, drawAt(EARLIER));
    each(marks, claim, drawAt({ scale: 1.08 }));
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
