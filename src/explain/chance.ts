const MOST_DECIMALS = 4;

/**
 * A chance as a percentage: whole, except within a tenth of either end. `0%` and `100%` are kept
 * for what is proved.
 */
export function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  const decimals = chance < 0.1 || chance > 0.9 ? 1 : 0;
  return `${Number((chance * 100).toFixed(decimals))}%`;
}

/** Two chances that differ, with enough decimals to show it. */
export function formatChances(first: number, second: number): [string, string] {
  let texts: [string, string] = [formatChance(first), formatChance(second)];
  for (let decimals = 1; texts[0] === texts[1] && decimals <= MOST_DECIMALS; decimals++) {
    texts = [`${(first * 100).toFixed(decimals)}%`, `${(second * 100).toFixed(decimals)}%`];
  }
  return texts;
}
