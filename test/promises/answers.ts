import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/** For `toMatchObject`, which lets keys be added. A fraction may differ in its last digits. */
export const ANSWERS = JSON.parse(
  readFileSync(new URL('answers.json', import.meta.url), 'utf8'),
  (key, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 9) : value,
);
