import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { area, contains, neighbours, pointOf } from '../core/grid.ts';
import { isOpen, Tile } from '../core/position.ts';
import { SIDES } from '../core/shown-position.ts';
import { captionInEnglish } from '../explain/in-english.ts';
import { explainCrop } from '../explain/shown.ts';
import { makeLink, parseLink } from '../formats/link.ts';
import { analyze, bestMove, dealLayout, findHint, Game } from '../index.ts';
import { judgeShownLoss } from '../review/shown-loss.ts';
import { findShownOdds, judgeFlags, withTotal } from './shown.ts';

const TILES = { H: Tile.hidden, F: Tile.flag, '*': Tile.mine, '!': Tile.exploded };

function shownOf(text, rest = {}) {
  const rows = text.split(' ');
  const tiles = Array.from(rows.join(''), (symbol) => TILES[symbol] ?? Number(symbol));
  return { width: rows[0].length, height: rows.length, tiles, ...rest };
}

const SIZE = { width: 12, height: 10, mines: 24 };

/** A part of a real game, with the truth about each of its cells. */
const cropsUpTo = (side) =>
  fc
    .record({
      seed: fc.nat(),
      moves: fc.nat(12),
      width: fc.integer({ min: 1, max: Math.min(side, SIZE.width) }),
      height: fc.integer({ min: 1, max: Math.min(side, SIZE.height) }),
      across: fc.nat(),
      down: fc.nat(),
    })
    .map(({ seed, moves, width, height, across, down }) => {
      const layout = dealLayout(SIZE, { seed: String(seed), deal: 'opening', start: [5, 5] });
      const mines = new Set(layout.mineCells.map(String));
      const game = new Game(layout);
      game.open([5, 5]);
      for (let move = 1; move <= moves; move++) {
        const point = pointOf(SIZE, (seed + move * 37) % area(SIZE));
        if (!mines.has(String(point))) game.open(point);
      }
      const [left, top] = [across % (SIZE.width - width + 1), down % (SIZE.height - height + 1)];
      const points = Array.from({ length: width * height }, (_, cell) => [
        left + (cell % width),
        top + Math.floor(cell / width),
      ]);
      const goesOn = {
        top: top > 0,
        left: left > 0,
        right: left + width < SIZE.width,
        bottom: top + height < SIZE.height,
      };
      const tiles = points.map(([x, y]) => game.position.tiles[y * SIZE.width + x]);
      const cut = SIDES.filter((name) => goesOn[name]);
      return {
        shown: { width, height, tiles, cut },
        isMine: points.map((point) => mines.has(String(point))),
      };
    });

/** Tries every way to fill the cells that the numbers touch, inside the crop or not. */
function risksByTrial(shown) {
  const { width, height, tiles, cut } = shown;
  const exists = ([x, y]) =>
    (x >= 0 || cut.includes('left')) &&
    (x < width || cut.includes('right')) &&
    (y >= 0 || cut.includes('top')) &&
    (y < height || cut.includes('bottom'));
  const isCovered = ([x, y]) => !contains(shown, [x, y]) || !isOpen(tiles[y * width + x]);
  const square = { width: 3, height: 3 };
  const clues = tiles.flatMap((need, cell) => {
    const [x, y] = pointOf(shown, cell);
    const around = neighbours(square, 4).map((at) => [
      x + (at % 3) - 1,
      y + Math.floor(at / 3) - 1,
    ]);
    return isOpen(need)
      ? [{ need, cells: around.filter(exists).filter(isCovered).map(String) }]
      : [];
  });
  const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
  const [isMine, weights] = [new Map(), new Map(cells.map((cell) => [cell, [0, 0]]))];
  const canHold = ({ need, cells: own }) =>
    own.filter((cell) => isMine.get(cell) === 1).length <= need &&
    own.filter((cell) => isMine.get(cell) !== 0).length >= need;
  (function fill(index, weight) {
    if (!clues.every(canHold)) return;
    if (index === cells.length)
      return cells.forEach((cell) => (weights.get(cell)[isMine.get(cell)] += weight));
    for (const mine of [0, 1]) {
      isMine.set(cells[index], mine);
      fill(index + 1, weight * (mine ? 0.2 : 0.8));
    }
    isMine.delete(cells[index]);
  })(0, 1);
  return tiles.map((tile, cell) => {
    const [safe, mined] = weights.get(String(pointOf(shown, cell))) ?? [0.8, 0.2];
    return isOpen(tile) ? NaN : mined / (safe + mined);
  });
}

describe('a crop of a real game', () => {
  test('proves only what is true, in steps that mark only its own cells', () => {
    let proofs = 0;
    const property = fc.property(cropsUpTo(12), ({ shown, isMine }) => {
      const odds = findShownOdds(shown);
      expect(isMine.filter((mine, cell) => odds.risks[cell] === (mine ? 0 : 1))).toEqual([]);
      const { hint, steps } = explainCrop(shown, odds);
      const marked = steps.flatMap(({ marks }) => Object.values(marks).flat());
      expect(marked.filter((cell) => !(cell >= 0 && cell < area(shown)))).toEqual([]);
      expect(hint.kind === 'safe').toBe(odds.risks.includes(0));
      if (hint.kind !== 'safe') return;
      proofs++;
      for (const { rule, mines, safe } of hint.proof) {
        expect(rule).not.toBe('count');
        expect([
          ...mines.filter((cell) => !isMine[cell]),
          ...safe.filter((cell) => isMine[cell]),
        ]).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(proofs).toBeGreaterThan(50);
  });

  test('misses nothing that can be proved, and weighs the rest by the density', () => {
    const property = fc.property(cropsUpTo(4), ({ shown }) => {
      const rounded = (risk) => (risk > 0 && risk < 1 ? risk.toFixed(9) : risk);
      expect(Array.from(findShownOdds(shown).risks, rounded)).toEqual(
        risksByTrial(shown).map(rounded),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('a wall proves what a cut side does not', () => {
  const probabilities = (cut) => analyze(shownOf('11H HHH', { cut })).probabilities;
  expect(probabilities([])[2]).toBe(0);
  expect(probabilities(['left'])[2]).toBeGreaterThan(0);
});

test('a step says when it counts cells beyond the edge', () => {
  const shown = shownOf('11H HHH', { cut: ['top'] });
  const { steps } = explainCrop(shown, findShownOdds(shown));
  expect(steps[1].beyond).toEqual({
    a: [
      [0, -1],
      [1, -1],
    ],
  });
  expect(captionInEnglish(steps[1], shown)).toContain('That counts 2 cells beyond the edge.');
});

test('a guess with no total is the safest, with no chance to win', () => {
  const shown = shownOf('1HH HHH', { cut: [] });
  expect(analyze(shown, { effort: 'deep' })).toMatchObject({
    assumed: { density: 0.2 },
    best: [2, 0],
  });
  expect(findHint(shown)).not.toHaveProperty('winProbability');
  expect(bestMove(shown)).toEqual([2, 0]);
});

test('numbers that need more room than is shown make a crop', () => {
  const shown = shownOf('H3H 111 000');
  expect(withTotal(shown, 2).cut).toEqual(SIDES);
  expect(() => findShownOdds(shownOf('000 010 000'))).toThrow('The 1 at row 2, column 2');
});

test('flags are judged, and are no evidence', () => {
  const shown = shownOf('01FF 02FH 01HH');
  expect(judgeFlags(shown, findShownOdds(shown))).toEqual({ wrong: [6], unproved: [3] });
});

test.each([
  ['01!H 02HH 01*H', {}, 'avoidable', 'proved-mine'],
  ['01*! 02HH 01*H', {}, 'avoidable', 'safe-cell'],
  ['1! HH', { mines: 1 }, 'bad-luck', 'forced-guess'],
  ['1! HH', { cut: [] }, 'unknown', 'no-total'],
  ['1* HH', { mines: 1, cut: ['top'] }, 'unknown', 'cut'],
])('the loss %s with %o is %s', (rows, rest, verdict, reason) => {
  expect(judgeShownLoss(shownOf(rows, rest))).toMatchObject({ verdict, reason });
});

test.each([{}, { cut: [] }, { cut: ['top', 'left'] }, { mines: 99, cut: SIDES }])(
  'a link carries %o',
  (rest) => {
    const position = shownOf('1F *!', rest);
    const read = parseLink(makeLink({ kind: 'position', position })).position;
    expect({ ...read, tiles: [...read.tiles] }).toEqual(position);
  },
);
