import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Budget } from './budget.ts';
import { combineFew } from './combine-few.ts';
import { combine, combineTilted } from './combine.ts';

const weight = fc.integer({ min: 1, max: 1e6 });
const part = fc.record({
  least: fc.nat(5),
  weights: fc.array(weight, { minLength: 1, maxLength: 5 }),
});

it('couples the parts alike with a tilt and without', () => {
  const agrees = (parts, interior, fullness) => {
    const least = parts.reduce((sum, { least }) => sum + least, 0);
    const room = parts.reduce((sum, { weights }) => sum + weights.length - 1, interior);
    const remainder = { interior, mines: least + Math.round((room * fullness) / 100) };
    const [plain, tilted] = [combineFew, combineTilted].map((couple) => {
      const { chances, interiorRisk, logLayouts } = couple(parts, remainder, new Budget(Infinity));
      return [...chances.flat(), interiorRisk, logLayouts()];
    });
    expect(plain).toEqual(tilted.map((value) => expect.closeTo(value, 9)));
  };
  fc.assert(fc.property(fc.array(part, { maxLength: 8 }), fc.nat(400), fc.nat(100), agrees));
});

it('tilts where plain products would be beyond a double', () => {
  const parts = Array(8).fill({ least: 0, weights: [1e60, 1e60] });
  const { chances } = combine(parts, { interior: 0, mines: 2 }, new Budget(Infinity));
  expect(chances[0]).toEqual([expect.closeTo(0.75, 12), expect.closeTo(0.25, 12)]);
});
