/** `1 mine`, `2 mines`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. Items with commas of their own are parted by semicolons. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length <= 2) return items.join(` ${conjunction} `);
  const hasCommas = items.some((item) => item.includes(','));
  const head = items.slice(0, -1).join(hasCommas ? '; ' : ', ');
  return `${head}${hasCommas ? ';' : ''} ${conjunction} ${items.at(-1)!}`;
}
