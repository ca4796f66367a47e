// What a group may be, judged by its looks alone.

import { surfaceDistance, type Group } from './groups.ts';
import { GLYPHS } from './network.ts';
import { isCovered } from './rules.ts';
import { isClearDigit, isDigit } from './tiles.ts';

/** Each symbol that a group may have, with its cost: the logarithm of the odds against it. */
export type Costs = Map<string, number>;

/** The cost of a digit on a covered cell's surface, or of a flag on an open one's. */
const WRONG_SURFACE = 1.5;
/** How far apart the two shades of a chequer may be. */
const CHEQUER = 16;

export function costsOf(group: Group, groups: Group[]): Costs {
  return group.chances ? glyphCosts(group, groups) : blankCosts(group, groups);
}

function glyphCosts(group: Group, groups: Group[]): Costs {
  const { chances, cells, tile, hasRival } = group;
  const hasFlags = groups.some((other) => other !== group && other.tile.guess === 'F');
  const bySymbol: Costs = new Map();
  const add = (symbol: string, chance: number): void => {
    bySymbol.set(symbol, (bySymbol.get(symbol) ?? 0) + chance);
  };
  for (const [at, chance] of chances!.entries()) {
    const glyph = GLYPHS[at]!;
    if (glyph === '~') {
      // A stray mark may lie on any cell, and one that keeps coming may be the flag that is missing.
      add('H', chance * 0.4);
      add('0', chance * 0.2);
      add('F', chance * (cells.length > 2 && !hasFlags ? 0.45 : 0.1));
    } else add(glyph === '?' ? 'H' : glyph, chance);
  }
  // Flags vary most from look to look, and a board draws each digit only one way.
  add('F', hasFlags ? 0.005 : 0.01);
  if (hasRival && isDigit(tile.guess))
    bySymbol.set(tile.guess, Math.min(0.05, bySymbol.get(tile.guess)!));
  // Copies of one glyph are not independent witnesses.
  const weight = Math.sqrt(cells.length);
  const plausible = [...bySymbol].filter(([, chance]) => chance > 0.004);
  const isOpen = standsOnOpen(group, groups);
  // A mine may be shown on either surface.
  const misfit = (symbol: string): number =>
    symbol !== '*' && isOpen === isCovered(symbol) ? WRONG_SURFACE : 0;
  return new Map(
    plausible.map(([symbol, chance]) => [symbol, weight * (misfit(symbol) - Math.log(chance))]),
  );
}

/** An open blank tends to have the surface of the digits, and a covered one that of the flags. */
function blankCosts({ tile, cells }: Group, groups: Group[]): Costs {
  const distanceTo = (isWanted: (guess: string) => boolean): number =>
    Math.min(
      2,
      ...groups
        .filter((other) => !other.isOdd && isWanted(other.tile.guess))
        .map((other) => surfaceDistance(tile, other.tile)),
    );
  const weight = 0.5 * Math.sqrt(cells.length);
  const [toDigits, toFlags] = [distanceTo(isDigit), distanceTo((guess) => guess === 'F')];
  return new Map([
    ['H', weight * toFlags],
    ['0', weight * toDigits],
  ]);
}

/** Whether a glyph stands on the surface that the digits share, if they do share one. */
function standsOnOpen(group: Group, groups: Group[]): boolean | undefined {
  const [first, ...others] = groups.filter((other) => other !== group && isClearDigit(other.tile));
  const distanceTo = ({ tile }: Group): number => surfaceDistance(tile, first!.tile, CHEQUER);
  const alike = others.filter(
    (other) => other.tile.guess !== first!.tile.guess && distanceTo(other) < 1,
  );
  if (alike.length === 0) return undefined;
  const distance = distanceTo(group);
  return distance < 1 ? true : distance > 1.5 ? false : undefined;
}
