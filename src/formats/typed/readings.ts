// Lets the rules choose among the meanings that a table's symbols may have.

import { checkBoardSize } from '../../core/board-size.ts';
import { area, neighbours, type Grid } from '../../core/grid.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import { isOpen, Tile } from '../../core/position.ts';
import { cellsShowing, isWhole, SIDES, type ShownPosition } from '../../core/shown-position.ts';
import { message } from '../../messages/message.ts';
import { Budget } from '../../solver/budget.ts';
import { findOdds } from '../../solver/odds.ts';
import { numbersFit } from '../../solver/shown.ts';
import type { Statements } from './prose.ts';
import { isNumber, meaningsOf, MINE_SYMBOLS, type Meaning } from './symbols.ts';
import type { Table } from './table.ts';

/** What each symbol other than a digit was taken for. A blank cell's symbol is the empty string. */
export type Legend = Readonly<Record<string, Meaning>>;

/** One way to understand a typed position. */
export interface Reading {
  readonly position: ShownPosition;
  readonly legend: Legend;
  /** Whether numbers or letters beside the rows, or above the columns, were left out as labels. */
  readonly hadLabels: boolean;
}

/** What counts against a legend. Each outweighs all that come before it. */
const STRAIN = { brokenMark: 1, wrongTotal: 2, synonyms: 4, unflooded: 8, impossible: 16 };
const MOST_LEGENDS = 64;
/** For each test of a legend. One that runs out lets the legend pass. */
const STEPS = 100_000;

const TILES: Record<Meaning, Tile> = {
  empty: 0,
  covered: Tile.hidden,
  flag: Tile.flag,
  exploded: Tile.exploded,
};

/**
 * The readings that strain belief the least, one for each result. If no layout fits any, it gives
 * the likeliest, so that the solver can point to the numbers at fault.
 */
export function bestReadings(table: Table, said: Statements): Reading[] {
  const grid = checkBoardSize({
    width: table.rows[0]!.length,
    height: table.rows.length,
    mines: 0,
  });
  const symbols = table.rows.flat();
  let least = Infinity;
  let best: Reading[] = [];
  for (const legend of legendsFor(symbols, said)) {
    const position = positionOf(grid, symbols, legend, said);
    let strain = strainOfSymbols(position, symbols, legend);
    if (strain > least) continue;
    strain += strainOfNumbers(position, symbols, legend);
    if (strain < least) [least, best] = [strain, []];
    if (strain === least && !best.some((other) => opensAlike(other.position, position))) {
      best.push({ position, legend, hadLabels: table.hadLabels });
    }
  }
  return least < STRAIN.impossible ? best : best.slice(0, 1);
}

function legendsFor(symbols: readonly string[], said: Statements): Legend[] {
  let legends: Legend[] = [{}];
  for (const symbol of new Set(symbols)) {
    if (isNumber(symbol)) continue;
    const stated = said.meanings.get(symbol);
    const meanings = stated ? [stated] : meaningsOf(symbol);
    legends = legends.flatMap((legend) => meanings.map((each) => ({ ...legend, [symbol]: each })));
    if (legends.length > MOST_LEGENDS)
      throw new InputError('file', 'rows', message('typed.manySymbols'));
  }
  return legends;
}

function positionOf(
  grid: Grid,
  symbols: readonly string[],
  legend: Legend,
  said: Statements,
): ShownPosition {
  const isLost = Object.values(legend).includes('exploded');
  const tiles = Uint8Array.from(symbols, (symbol) => {
    const meaning = legend[symbol];
    if (!meaning) return Number(symbol);
    return isLost && meaning === 'flag' && MINE_SYMBOLS.has(symbol) ? Tile.mine : TILES[meaning];
  });
  const shown = { width: grid.width, height: grid.height, tiles };
  const { total, minesLeft, sides } = said;
  const mines =
    total ??
    (minesLeft === undefined ? undefined : minesLeft + cellsShowing(shown, Tile.flag).length);
  const isAll = sides?.includes(grid.width) && sides[0] * sides[1] === area(grid);
  if (mines === undefined) return isAll ? { ...shown, cut: [] } : shown;
  const room = tiles.filter((tile) => !isOpen(tile)).length;
  const isCrop = sides ? !isAll : mines > room || !fits(shown, []);
  // The flags of a crop are not all the flags, so its counter gives no total.
  if (isCrop) return total === undefined ? shown : { ...shown, mines, cut: SIDES };
  return { ...shown, mines };
}

/** No writer has two symbols for one thing, and an empty cell opens all its neighbours. */
function strainOfSymbols(
  position: ShownPosition,
  symbols: readonly string[],
  legend: Legend,
): number {
  const meanings = [...Object.values(legend), ...(symbols.includes('0') ? ['empty'] : [])];
  const isRepeated = (meaning: Meaning): boolean =>
    meanings.indexOf(meaning) !== meanings.lastIndexOf(meaning);
  const isUnflooded = symbols.some(
    (symbol, cell) =>
      legend[symbol] === 'empty' &&
      neighbours(position, cell).some((near) => !isOpen(position.tiles[near]!)),
  );
  return (
    (isRepeated('covered') || isRepeated('empty') ? STRAIN.synonyms : 0) +
    (isUnflooded ? STRAIN.unflooded : 0)
  );
}

function strainOfNumbers(
  position: ShownPosition,
  symbols: readonly string[],
  legend: Legend,
): number {
  if (!fits(position, position.cut ?? SIDES)) return STRAIN.impossible;
  // A symbol that might be a cover is a mark only if the numbers allow mines there.
  const isMark = (symbol: string): boolean =>
    legend[symbol] === 'flag' && meaningsOf(symbol).length > 1;
  const tiles = Uint8Array.from(position.tiles, (tile, cell) =>
    isMark(symbols[cell]!) ? Tile.givenMine : tile,
  );
  const isBroken = Object.keys(legend).some(isMark) && !fits({ ...position, tiles }, SIDES);
  const isWrongTotal =
    isWhole(position) && orRefusal(() => findOdds(position, STEPS)) instanceof InputError;
  return (isBroken ? STRAIN.brokenMark : 0) + (isWrongTotal ? STRAIN.wrongTotal : 0);
}

export function fits(position: ShownPosition, cut: ShownPosition['cut']): boolean {
  return numbersFit({ ...position, cut }, new Budget(STEPS));
}

/** Flags are no evidence, so two positions with the same open cells have the same answer. */
function opensAlike(first: ShownPosition, second: ShownPosition): boolean {
  return Array.from(first.tiles).every(
    (tile, cell) => isOpen(tile) === isOpen(second.tiles[cell]!),
  );
}
