/** `1,000`. The first call of `toLocaleString` would slow every start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 mine`, `2,000 mines`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}
