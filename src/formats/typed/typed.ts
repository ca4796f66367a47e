// A position in whatever symbols came to hand, as people paste it from a forum, a chat or a program.

import { area } from '../../core/grid.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { layoutFromCells } from '../../core/layout.ts';
import { isOpen } from '../../core/position.ts';
import { SIDES } from '../../core/shown-position.ts';
import { allOf, message, oneOf, type Message } from '../../messages/message.ts';
import type { Content } from '../content.ts';
import { checkLimit } from '../limits.ts';
import { readProse, type Statements } from './prose.ts';
import { bestReadings, fits, type Legend, type Reading } from './readings.ts';
import { isNumber, meaningsOf, MINE_SYMBOLS } from './symbols.ts';
import { findPost, type Table } from './table.ts';
import { unwrap } from './unwrap.ts';

/** The text can be read in several ways, which give different answers. */
export class UnclearText extends InputError {
  readonly readings: readonly Reading[];

  constructor(readings: readonly Reading[]) {
    const choices = readings.map((reading, index) =>
      message('typed.choice', { number: index + 1, legend: describeReading(reading) }),
    );
    super('file', 'symbols', message('typed.unclear', { choices: oneOf(choices) }));
    this.readings = readings;
  }
}

/**
 * Nothing if the text has no rows of cells.
 *
 * @param choice Which of the readings of an `UnclearText` to take, from 1.
 * @throws UnclearText if there is a choice to make.
 */
export function parseTyped(text: string, choice?: number): Content | undefined {
  checkLimit('typed', text.length);
  const post = findPost(unwrap(text));
  if (!post) return undefined;
  const said = readProse(post.prose);
  const tables = post.tables.filter((table) => agreesWithHeader(table, said));
  const [first] = tables;
  if (!first || (first.rows.length === 1 && post.prose.length > 0 && !said.sides)) return undefined;
  if (!first.rows.some((row) => row.some(isNumber))) return layoutIn(first, said);

  const readings = likeliest(
    tables.flatMap((table) => bestReadings(table, said)).filter(isPosition),
  );
  if (readings.length === 0) return undefined;
  const reading = readings.length === 1 ? readings[0] : readings[(choice ?? 0) - 1];
  if (!reading) throw new UnclearText(readings);
  return { kind: 'position', ...reading };
}

function agreesWithHeader({ rows }: Table, { hasHeader, sides }: Statements): boolean {
  return !hasHeader || (sides?.[0] === rows[0]!.length && sides[1] === rows.length);
}

/** Any table of small numbers has the look of one, so something must be covered, or must fit. */
function isPosition({ position, legend }: Reading): boolean {
  const tiles = Array.from(position.tiles);
  if (tiles.every(isOpen) || !tiles.some(isOpen)) return false;
  return Object.keys(legend).some((symbol) => /[^\d.-]/.test(symbol)) || fits(position, SIDES);
}

/** What may be labels is taken the way that makes a whole board, or failing that, a part of one. */
function likeliest(readings: readonly Reading[]): readonly Reading[] {
  if (new Set(readings.map(({ hadLabels }) => hadLabels)).size < 2) return readings;
  for (const cut of [[], SIDES]) {
    const fitting = readings.filter(({ position }) => fits(position, cut));
    if (fitting.length === 0) continue;
    return readings.filter(({ hadLabels }) => fitting.some((each) => each.hadLabels === hadLabels));
  }
  return readings.slice(0, 1);
}

/** With no numbers, a mine's symbol among dots tells where the mines are. */
function layoutIn({ rows }: Table, { total }: Statements): Content | undefined {
  const symbols = rows.flat();
  const grid = { width: rows[0]!.length, height: rows.length };
  const mines = [...symbols.keys()].filter((cell) => MINE_SYMBOLS.has(symbols[cell]!));
  const kinds = [...new Set(symbols)];
  const isLayout =
    rows.length > 1 &&
    kinds.length === 2 &&
    kinds.some((symbol) => meaningsOf(symbol)[0] === 'empty');
  if (!isLayout || mines.length === 0 || mines.length === area(grid)) return undefined;
  if (total !== undefined && total !== mines.length) return undefined;
  return { kind: 'layout', layout: layoutFromCells(grid, mines) };
}

/** Such as `"." is empty and "x" is covered`. */
export function describeReading({
  legend,
  hadLabels,
}: {
  legend: Legend;
  hadLabels?: boolean;
}): Message {
  const parts = Object.entries(legend).map(([symbol, meaning]) =>
    message('typed.meaning', {
      symbol: symbol === '' ? message('typed.blank') : quote(symbol),
      meaning,
    }),
  );
  if (hadLabels) parts.push(message('typed.labels'));
  return message('typed.legend', { parts: allOf(parts) });
}
