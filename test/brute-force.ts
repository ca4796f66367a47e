// Slow and plain ways to the solver's answers. They share no code with it.

import { Tile } from '../src/core/position.ts';

export function around({ width, height }, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const cells = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (row !== y || column !== x) cells.push(row * width + column);
    }
  }
  return cells;
}

export function cellsWhere({ tiles }, test) {
  return Array.from(tiles).flatMap((tile, cell) => (test(tile, cell) ? [cell] : []));
}

/**
 * Yields the set of mines of each way to fill `cells` so that every rule, `{covers, need}`, holds.
 * The set is reused.
 */
export function* arrangements(cells, rules, mines = new Set(), decided = new Set()) {
  for (const { covers, need } of rules) {
    const placed = covers.filter((cell) => mines.has(cell)).length;
    const free = covers.filter((cell) => !decided.has(cell)).length;
    if (placed > need || placed + free < need) return;
  }
  const cell = cells[decided.size];
  if (cell === undefined) return yield mines;
  decided.add(cell);
  yield* arrangements(cells, rules, mines, decided);
  yield* arrangements(cells, rules, mines.add(cell), decided);
  mines.delete(cell);
  decided.delete(cell);
}

/** The rule of an open number, given a map of the cells known to be mines (true) or safe. */
export function ruleOf(position, cell, known) {
  const covered = around(position, cell).filter((near) => position.tiles[near] > 8);
  return {
    cell,
    covers: covered.filter((near) => !known.has(near)),
    need: position.tiles[cell] - covered.filter((near) => known.get(near)).length,
  };
}

export function givenMines(position) {
  return new Map(cellsWhere(position, (tile) => tile === Tile.givenMine).map((at) => [at, true]));
}

/** Each cell's chance of a mine, from a list of every layout. Nothing if there is none. */
export function bruteForceRisks(position) {
  const given = givenMines(position);
  const unknown = cellsWhere(position, (tile, cell) => tile > 8 && !given.has(cell));
  const rules = cellsWhere(position, (tile) => tile <= 8).map((at) => ruleOf(position, at, given));
  rules.push({ covers: unknown, need: position.mines - given.size });
  const counts = Array.from(position.tiles, (tile) => (tile > 8 ? 0 : NaN));
  let layouts = 0;
  for (const mines of arrangements(unknown, rules)) {
    layouts++;
    for (const cell of [...mines, ...given.keys()]) counts[cell]++;
  }
  return layouts === 0 ? undefined : counts.map((count) => count / layouts);
}
