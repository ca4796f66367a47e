// The patterns that players know by name. Their ids are stored and linked to, so they never change.

import type { MessageId } from '../messages/message.ts';

export const FAMILY_NAMES = {
  'one-number': 'family.one-number',
  subset: 'family.subset',
  difference: 'family.difference',
  wall: 'family.wall',
  hole: 'family.hole',
  triangle: 'family.triangle',
  corner: 'family.corner',
  chain: 'family.chain',
  counting: 'family.counting',
  guessing: 'family.guessing',
} as const satisfies Record<string, MessageId>;

export type Family = keyof typeof FAMILY_NAMES;

interface Facts {
  readonly family: Family;
  /** An estimate for its plainest puzzle. Of two themes, the one rated lower is the simpler. */
  readonly rating: number;
  readonly name: MessageId;
  /** The reasoning, in a line. */
  readonly idea: MessageId;
}

// prettier-ignore
const TABLE = {
  'all-safe': { family: 'one-number', rating: 400, name: 'theme.all-safe', idea: 'theme.all-safe.idea' },
  'all-mines': { family: 'one-number', rating: 550, name: 'theme.all-mines', idea: 'theme.all-mines.idea' },
  '1-1': { family: 'subset', rating: 800, name: 'theme.1-1', idea: 'theme.1-1.idea' },
  '1-2': { family: 'difference', rating: 900, name: 'theme.1-2', idea: 'theme.1-2.idea' },
  '1-2-1': { family: 'wall', rating: 950, name: 'theme.1-2-1', idea: 'theme.1-2-1.idea' },
  '1-2-2-1': { family: 'wall', rating: 1000, name: 'theme.1-2-2-1', idea: 'theme.1-2-2-1.idea' },
  '1-1-corner': { family: 'subset', rating: 1050, name: 'theme.1-1-corner', idea: 'theme.1-1-corner.idea' },
  '1-2-corner': { family: 'difference', rating: 1100, name: 'theme.1-2-corner', idea: 'theme.1-2-corner.idea' },
  'reduced-1-1': { family: 'subset', rating: 1150, name: 'theme.reduced-1-1', idea: 'theme.reduced-1-1.idea' },
  'reduced-1-2': { family: 'difference', rating: 1250, name: 'theme.reduced-1-2', idea: 'theme.reduced-1-2.idea' },
  'reduced-1-2-1': { family: 'wall', rating: 1275, name: 'theme.reduced-1-2-1', idea: 'theme.reduced-1-2-1.idea' },
  'reduced-1-2-2-1': { family: 'wall', rating: 1300, name: 'theme.reduced-1-2-2-1', idea: 'theme.reduced-1-2-2-1.idea' },
  'big-gap': { family: 'difference', rating: 1325, name: 'theme.big-gap', idea: 'theme.big-gap.idea' },
  'hole': { family: 'hole', rating: 1350, name: 'theme.hole', idea: 'theme.hole.idea' },
  'deep-hole': { family: 'hole', rating: 1400, name: 'theme.deep-hole', idea: 'theme.deep-hole.idea' },
  'triangle': { family: 'triangle', rating: 1450, name: 'theme.triangle', idea: 'theme.triangle.idea' },
  'across': { family: 'triangle', rating: 1500, name: 'theme.across', idea: 'theme.across.idea' },
  '1-3-1-corner': { family: 'corner', rating: 1600, name: 'theme.1-3-1-corner', idea: 'theme.1-3-1-corner.idea' },
  '2-2-2-corner': { family: 'corner', rating: 1650, name: 'theme.2-2-2-corner', idea: 'theme.2-2-2-corner.idea' },
  'squeeze': { family: 'chain', rating: 1700, name: 'theme.squeeze', idea: 'theme.squeeze.idea' },
  'split': { family: 'chain', rating: 1750, name: 'theme.split', idea: 'theme.split.idea' },
  'relay': { family: 'chain', rating: 1800, name: 'theme.relay', idea: 'theme.relay.idea' },
  'chain': { family: 'chain', rating: 2000, name: 'theme.chain', idea: 'theme.chain.idea' },
  'count-none': { family: 'counting', rating: 700, name: 'theme.count-none', idea: 'theme.count-none.idea' },
  'count-rest': { family: 'counting', rating: 1650, name: 'theme.count-rest', idea: 'theme.count-rest.idea' },
  'count-few': { family: 'counting', rating: 1850, name: 'theme.count-few', idea: 'theme.count-few.idea' },
  'count-many': { family: 'counting', rating: 1900, name: 'theme.count-many', idea: 'theme.count-many.idea' },
  'fifty-fifty': { family: 'guessing', rating: 1300, name: 'theme.fifty-fifty', idea: 'theme.fifty-fifty.idea' },
  'safest-cell': { family: 'guessing', rating: 1500, name: 'theme.safest-cell', idea: 'theme.safest-cell.idea' },
  'best-guess': { family: 'guessing', rating: 2100, name: 'theme.best-guess', idea: 'theme.best-guess.idea' },
} as const satisfies Record<string, Facts>;

export type ThemeId = keyof typeof TABLE;

/** A theme for positions in which no cell is safe. */
export type GuessThemeId = {
  [Id in ThemeId]: (typeof TABLE)[Id]['family'] extends 'guessing' ? Id : never;
}[ThemeId];

/** A theme that a proof can have. */
export type ProofThemeId = Exclude<ThemeId, GuessThemeId>;

export interface Theme extends Facts {
  readonly id: ThemeId;
}

export const THEME: Readonly<Record<ThemeId, Facts>> = TABLE;

/** In teaching order. */
export const THEME_IDS = Object.keys(TABLE) as readonly ThemeId[];

/** In teaching order. */
export const THEMES: readonly Theme[] = THEME_IDS.map((id) => ({ id, ...TABLE[id] }));

export const PROOF_THEME_IDS = THEME_IDS.filter((id): id is ProofThemeId => !isGuessTheme(id));

export function isThemeId(text: string): text is ThemeId {
  return Object.hasOwn(TABLE, text);
}

export function isGuessTheme(id: ThemeId): id is GuessThemeId {
  return TABLE[id].family === 'guessing';
}

export function isSimpler(id: ThemeId, than: ThemeId): boolean {
  return TABLE[id].rating < TABLE[than].rating;
}
