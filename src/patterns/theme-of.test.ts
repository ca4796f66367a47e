import { expect, test } from 'vitest';
import { playedProofs } from '../../test/played-proofs.ts';
import { positionOf } from '../../test/positions.ts';
import { LEVELS } from '../core/board-size.ts';
import { findHint } from '../solver/find-hint.ts';
import { dealPuzzle } from './deal.ts';
import { themeOf } from './theme-of.ts';
import { PROOF_THEME_IDS } from './themes.ts';

/** The position in each of its eight orientations, with where each cell goes. */
function orientations(position) {
  const { width, height } = position;
  return Array.from({ length: 8 }, (_, way) => {
    const move = (cell) => {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      const [x, y] = [way & 1 ? width - 1 - column : column, way & 2 ? height - 1 - row : row];
      return way & 4 ? x * height + y : y * width + x;
    };
    const tiles = new Uint8Array(width * height);
    Array.from(position.tiles).forEach((tile, cell) => (tiles[move(cell)] = tile));
    const size = way & 4 ? { width: height, height: width } : {};
    return { move, turned: { ...position, ...size, tiles } };
  });
}

test.each([
  ['all-safe', 1, '*1#'],
  ['all-mines', 1, '1#1#'],
  ['all-safe', 1, '1F1#'],
  ['1-1', 2, '##### 11111'],
  ['1-2-1', 2, '### 121'],
  ['1-2-2-1', 2, '#### 1221'],
  ['reduced-1-2-1', 3, '### 232 1*1'],
  ['reduced-1-2-2-1', 4, '#### 2332 *11*'],
  ['reduced-1-1', 4, '##### 22122 *101*'],
  ['1-1-corner', 2, '#### 11##'],
  ['hole', 4, '### ### #3# *3*'],
  ['triangle', 4, '#### 22## *###'],
  ['across', 3, '*3* ### #1# ###'],
  ['big-gap', 4, '#### #14# ####'],
  ['squeeze', 3, '### 23# *2#'],
  ['1-3-1-corner', 8, '##### #43*# #3*## #*###'],
  ['2-2-2-corner', 10, '#### #35* #5** #***'],
  ['count-none', 1, '1*##'],
  ['count-rest', 1, '#1##'],
])('%s, with %i mines: %s', (theme, mines, rows) => {
  for (const { turned } of orientations(positionOf(mines, ...rows.split(' ')))) {
    expect(themeOf(findHint(turned), turned)).toBe(theme);
  }
});

test('a proof keeps its theme when it is turned or mirrored', () => {
  const dealt = PROOF_THEME_IDS.map((theme) => dealPuzzle({ theme, seed: 'turned' }).position);
  const proofs = [
    ...dealt.map((position) => ({ position, hint: findHint(position) })),
    ...['a', 'b', 'c', 'd'].flatMap((seed) => [...playedProofs(LEVELS.Expert, seed)]),
  ];
  for (const { position, hint } of proofs) {
    for (const { move, turned } of orientations(position)) {
      const proof = hint.proof.map((deduction) => ({
        ...deduction,
        mines: deduction.mines.map(move),
        safe: deduction.safe.map(move),
        numbers: deduction.numbers.map(({ cell, covers, need }) => ({
          cell: move(cell),
          covers: covers.map(move).sort((a, b) => a - b),
          need,
        })),
      }));
      expect(themeOf({ proof }, turned)).toBe(themeOf(hint, position));
    }
  }
});
