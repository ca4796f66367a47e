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

/** The mines of every layout that fits, given mines included. */
export function layoutsOf(position) {
  const given = givenMines(position);
  const unknown = cellsWhere(position, (tile, cell) => tile > 8 && !given.has(cell));
  const rules = cellsWhere(position, (tile) => tile <= 8).map((at) => ruleOf(position, at, given));
  rules.push({ covers: unknown, need: position.mines - given.size });
  return Array.from(arrangements(unknown, rules), (mines) => new Set([...mines, ...given.keys()]));
}

/** Each cell's chance of a mine, from a list of every layout. Nothing if there is none. */
export function bruteForceRisks(position) {
  const layouts = layoutsOf(position);
  const counts = Array.from(position.tiles, (tile) => (tile > 8 ? 0 : NaN));
  for (const mines of layouts) for (const cell of mines) counts[cell]++;
  return layouts.length === 0 ? undefined : counts.map((count) => count / layouts.length);
}

/** How many layouts best play wins, from now or after a given move, by trying every order of moves. */
export function bruteForceWins(position) {
  const all = layoutsOf(position).map((mines, id) => ({ id, mines }));
  const covered = cellsWhere(position, (tile) => tile > 8);
  const known = new Map();
  const winsAfter = (cell, layouts, closed) => {
    const groups = [];
    for (const layout of layouts.filter(({ mines }) => !mines.has(cell))) {
      const number = around(position, cell).filter((near) => layout.mines.has(near)).length;
      (groups[number] ??= []).push(layout);
    }
    const rest = closed.filter((other) => other !== cell);
    return groups.reduce((sum, group) => sum + wins(group, rest), 0);
  };
  const wins = (layouts, closed) => {
    if (layouts.length === 1) return 1;
    const key = `${closed} ${layouts.map(({ id }) => id)}`;
    if (!known.has(key))
      known.set(key, Math.max(...closed.map((cell) => winsAfter(cell, layouts, closed))));
    return known.get(key);
  };
  return {
    layouts: all.length,
    wins: wins(all, covered),
    winsAfter: (cell) => winsAfter(cell, all, covered),
  };
}
