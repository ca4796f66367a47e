import type { Deal } from './deal.ts';

/** The 3BV that a player asked the deal for. Both ends count. */
export type BbbvRange = readonly [least: number, most: number];

/** Two whole numbers from 1, in order. */
export function isBbbvRange(value: unknown): value is BbbvRange {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [least, most] = value as [number, number];
  return [least, most].every(Number.isSafeInteger) && least >= 1 && least <= most;
}

/**
 * Whether a game that is won has the 3BV that it was dealt. A guess rule draws the hidden mines
 * afresh to forgive a guess, and only a no-guess board has none to forgive.
 */
export function keepsBbbv(deal: Deal, guesses: string): boolean {
  return guesses === 'classic' || deal === 'no-guess';
}
