// The fewest clicks that win, by trying every move. It shares no code with the rules or the search.

import { Tile } from '../src/core/position.ts';

/** For boards of up to 16 cells. A state is three sets of cells as bits: open, flagged, questioned. */
export function fewestClicks({ width, isMine }, tiles, winRule = 'open') {
  const cells = [...isMine.keys()];
  const setOf = (test) => cells.reduce((set, cell) => (test(cell) ? set | (1 << cell) : set), 0);
  const sizeOf = (set) => (set === 0 ? 0 : 1 + sizeOf(set & (set - 1)));
  const touch = (a, b) =>
    a !== b &&
    Math.abs((a % width) - (b % width)) < 2 &&
    Math.abs(Math.floor(a / width) - Math.floor(b / width)) < 2;
  const around = cells.map((cell) => setOf((near) => touch(cell, near)));
  const mines = setOf((cell) => isMine[cell]);
  const safe = setOf((cell) => !isMine[cell]);
  const zeros = cells.filter((cell) => !(around[cell] & mines));

  const uncover = ([open, flags, questions], targets) => {
    if (targets & mines) return [];
    while (targets) {
      open |= targets;
      const flood = zeros.reduce((set, at) => (targets & (1 << at) ? set | around[at] : set), 0);
      targets = flood & ~open & ~flags;
    }
    return [[open, flags, questions & ~open]];
  };
  const movesOn = (state, cell) => {
    const [open, flags, questions] = state;
    const bit = 1 << cell;
    if (open & bit) {
      const satisfied = sizeOf(around[cell] & flags) === sizeOf(around[cell] & mines);
      return satisfied ? uncover(state, around[cell] & ~open & ~flags) : [];
    }
    if (flags & bit) return [[open, flags ^ bit, questions]];
    if (questions & bit) return [[open, flags, questions ^ bit], ...uncover(state, bit)];
    // Planting a flag on a safe cell is left out for boards on which it would take minutes.
    const mayFlag = mines & bit || cells.length <= 8;
    return [...(mayFlag ? [[open, flags | bit, questions]] : []), ...uncover(state, bit)];
  };
  const isWon = ([open, flags]) =>
    open === safe || (winRule === 'flags' && open && flags === mines);

  const showing = (tile) => setOf((cell) => tiles[cell] === tile);
  let states = [[setOf((cell) => tiles[cell] <= 8), showing(Tile.flag), showing(Tile.question)]];
  const seen = new Set();
  const isNew = ([open, flags, questions]) =>
    seen.size < seen.add((questions * 2 ** 16 + flags) * 2 ** 16 + open).size;
  let clicks = 0;
  for (; !states.some(isWon); clicks++) {
    states = states.flatMap((state) => cells.flatMap((cell) => movesOn(state, cell)).filter(isNew));
  }
  return clicks;
}
