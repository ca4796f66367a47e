/** From here on, Stirling's series is as accurate as a double. */
const TABLE_LENGTH = 512;

const LOG_FACTORIALS = new Float64Array(TABLE_LENGTH);
for (let n = 2; n < TABLE_LENGTH; n++) LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1]! + Math.log(n);

/** Pascal's triangle, sixteen to a row, as far as the cells around one number. */
const TRIANGLE = new Uint8Array(9 * 16);
TRIANGLE[0] = 1;
for (let at = 16; at < TRIANGLE.length; at++) {
  TRIANGLE[at] = TRIANGLE[at - 16]! + (TRIANGLE[at - 17] ?? 0);
}

/** The number of ways to put `mines` in at most eight `cells`. */
export const ways = (cells: number, mines: number): number => TRIANGLE[16 * cells + mines]!;

/** The logarithm of the number of ways to put `mines` in `cells`. */
export function logBinomial(cells: number, mines: number): number {
  return logFactorial(cells) - logFactorial(mines) - logFactorial(cells - mines);
}

function logFactorial(n: number): number {
  if (n < TABLE_LENGTH) return LOG_FACTORIALS[n]!;
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
