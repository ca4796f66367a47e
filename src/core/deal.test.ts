import { expect, test } from 'vitest';
import { dealLayout, possibleDeal } from './deal.ts';
import { mineCells } from './layout.ts';
import { seededRandom } from './random.ts';

const size = { width: 3, height: 3, mines: 1 };
const mineOf = (deal, seed) => mineCells(dealLayout(size, deal, 0, seededRandom(`${seed}`)))[0];
const seeds = [...Array(2000).keys()];
const OUTSIDE_THE_CORNER = [2, 5, 6, 7, 8];

test('an opening may fit at the edge of a board that has no room for one elsewhere', () => {
  const dealFrom = (start) => possibleDeal(size, 'opening', start);
  expect([0, 1, 4, undefined].map(dealFrom)).toEqual(['opening', 'opening', 'safe', 'safe']);
});

test('such an opening is dealt evenly', () => {
  const mines = seeds.map((seed) => mineOf('opening', seed));
  expect([...new Set(mines)].sort()).toEqual(OUTSIDE_THE_CORNER);
  for (const cell of OUTSIDE_THE_CORNER) {
    expect(mines.filter((mine) => mine === cell).length / seeds.length).toBeCloseTo(0.2, 1);
  }
});

test('a seed whose safe deal has that opening keeps its layout', () => {
  const sound = seeds.filter((seed) => OUTSIDE_THE_CORNER.includes(mineOf('safe', seed)));
  expect(sound.length).toBeGreaterThan(1000);
  for (const seed of sound) expect(mineOf('opening', seed)).toBe(mineOf('safe', seed));
});
