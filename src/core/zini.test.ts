import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { dealLayout } from './deal.ts';
import { neighbours } from './grid.ts';
import { adjacentMines } from './layout.ts';
import { seededRandom } from './random.ts';
import { surveyLayout } from './survey.ts';
import { countZini } from './zini.ts';

const ziniOf = (layout) => countZini(surveyLayout(layout));

/** The definition, word for word: every premium is worked out afresh before each step. */
function ziniByScanning(layout) {
  const { width, height, isMine } = layout;
  const { openingAt, isIsland } = surveyLayout(layout);
  const numbers = adjacentMines(layout);
  const scan = Array.from(isMine, (_, at) => (at % height) * width + Math.floor(at / height));
  const safe = scan.filter((cell) => !isMine[cell]);
  const done = new Set();
  const left = (cells) => cells.filter((cell) => !done.has(cell));
  const open = (cell) => {
    if (done.has(cell)) return;
    done.add(cell);
    if (!isMine[cell] && numbers[cell] === 0) neighbours(layout, cell).forEach(open);
  };
  const premium = (cell) => {
    const near = left([cell, ...neighbours(layout, cell)]);
    const openings = new Set(near.map((at) => openingAt[at]).filter((index) => index >= 0));
    const gain = near.filter((at) => isIsland[at]).length + openings.size;
    return gain - near.filter((at) => isMine[at]).length - 1 - left([cell]).length;
  };
  let clicks = 0;
  while (left(safe).length > 0) {
    const [best] = safe.filter((cell) => numbers[cell]).sort((a, b) => premium(b) - premium(a));
    if (best !== undefined && premium(best) >= 0) {
      const near = neighbours(layout, best);
      clicks += left([best, ...near.filter((cell) => isMine[cell])]).length + 1;
      [best, ...near].forEach(open);
    } else {
      clicks++;
      open(left(safe).find((cell) => isIsland[cell] || numbers[cell] === 0));
    }
  }
  return clicks;
}

test('a board with no mines takes one click', () => {
  expect(ziniOf(layoutOf('.'))).toBe(1);
  expect(ziniOf(layoutOf('...', '...'))).toBe(1);
});

test('a flag and chords beat eight clicks around a mine', () => {
  expect(ziniOf(layoutOf('...', '.*.', '...'))).toBe(5);
});

test('agrees with the definition', () => {
  const side = fc.integer({ min: 1, max: 10 });
  fc.assert(
    fc.property(side, side, fc.nat(40), fc.string(), (width, height, percent, seed) => {
      const size = { width, height, mines: Math.floor((width * height * percent) / 100) };
      const layout = dealLayout(size, 'safe', 0, seededRandom(seed));
      expect(ziniOf(layout)).toBe(ziniByScanning(layout));
    }),
    { numRuns: 150 },
  );
});
