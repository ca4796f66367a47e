/** `1,000`. The first call of `toLocaleString` would slow every start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 mine`, `2,000 mines`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. Items with commas of their own are parted by semicolons. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length <= 2) return items.join(` ${conjunction} `);
  const hasCommas = items.some((item) => item.includes(','));
  const head = items.slice(0, -1).join(hasCommas ? '; ' : ', ');
  return `${head}${hasCommas ? ';' : ''} ${conjunction} ${items.at(-1)!}`;
}
