/** The sums over some games. The tallies of separate runs add up. */
export interface WinCount {
  readonly games: number;
  readonly wins: number;
  readonly guesses: number;
}

export const NO_GAMES: WinCount = { games: 0, wins: 0, guesses: 0 };

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z_95 = 1.959964;

export function added(a: WinCount, b: WinCount): WinCount {
  return { games: a.games + b.games, wins: a.wins + b.wins, guesses: a.guesses + b.guesses };
}

/** Wilson's 95% interval for the win rate, which holds for few games and for rates near 0 or 1. */
export function winInterval({ games, wins }: WinCount): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const centre = wins + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  const scale = games + Z_95 ** 2;
  return [wins === 0 ? 0 : (centre - reach) / scale, wins === games ? 1 : (centre + reach) / scale];
}
