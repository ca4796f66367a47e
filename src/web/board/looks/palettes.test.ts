import { describe, expect, test } from 'vitest';
import { CLASSIC, DARK, LIGHT } from './palettes.ts';

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const [a, b] = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
      const value = parseInt(hex, 16) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

describe.each(Object.entries({ LIGHT, DARK, CLASSIC }))('%s', (_, { numbers, open }) => {
  test('every number has a contrast of 4.5:1', () => {
    expect(numbers.filter((colour) => contrast(colour, open) >= 4.5)).toHaveLength(8);
  });
});

test.each([LIGHT, DARK])('covered and open cells differ in greyscale', ({ covered, open }) => {
  expect(contrast(covered, open)).toBeGreaterThan(1.5);
});
