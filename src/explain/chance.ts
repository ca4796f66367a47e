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
