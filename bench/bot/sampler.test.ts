import { expect, it } from 'vitest';
import { around, bruteForceRisks } from '../../test/brute-force.ts';
import { positionOf } from '../../test/positions.ts';
import { seededRandom } from '../../src/core/random.ts';
import { outlookOf } from '../../src/bot/choose.ts';
import { findOdds } from '../../src/solver/odds.ts';
import { Sampler } from './sampler.ts';

const DRAWS = 4000;

it('draws the layouts in which a cell is safe, each as often as the next', () => {
  const position = positionOf(4, '1#2##', '#####', '####1');
  const outlook = outlookOf(position, findOdds(position));
  const sampler = new Sampler(outlook, seededRandom('sampler'));
  // One cell of the frontier, and one of the interior.
  const cells = [1, 10];
  const paddedCells = cells.map((cell) => outlook.knowledge.toPadded(cell));
  const draws = Array.from({ length: DRAWS }, () => sampler.drawSparing(paddedCells));

  cells.forEach((cell, index) => {
    const layouts = draws.map((each) => each[index].isMine);
    expect(layouts.some((isMine) => isMine[cell])).toBe(false);
    // Among those in which it shows a 1, the odds must be those of the position with that 1.
    const showsOne = layouts.filter(
      (isMine) => around(position, cell).filter((near) => isMine[near]).length === 1,
    );
    bruteForceRisks({ ...position, tiles: position.tiles.with(cell, 1) }).forEach((risk, other) => {
      const share = showsOne.filter((isMine) => isMine[other]).length / showsOne.length;
      expect(Math.abs(share - (risk || 0))).toBeLessThan(0.04);
    });
  });
});
