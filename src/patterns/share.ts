// A puzzle as a short text for a link. It holds the board itself, so it outlives the dealer.

import { area } from '../core/grid.ts';
import { checkChoice, InputError } from '../core/input-error.ts';
import { unmarked } from '../core/position.ts';
import { isLost, isWhole } from '../core/shown-position.ts';
import { makeLink, parseLink } from '../formats/link.ts';
import { message } from '../messages/message.ts';
import { loosePuzzleOf, type Puzzle } from './puzzle.ts';
import { THEME_IDS } from './themes.ts';

const FIELD = '#position=';
const MOST_CELLS = 480;

/** Such as `1-2-1:5x2x2:HHHHH11211`, which needs no escaping in an address. */
export function puzzleText({ theme, position }: Pick<Puzzle, 'theme' | 'position'>): string {
  return `${theme}:${makeLink({ kind: 'position', position }).slice(FIELD.length)}`;
}

/** @throws InputError if the text is damaged, or its position poses no puzzle. */
export function parsePuzzle(text: string): Puzzle {
  const [name = '', ...rest] = text.split(':');
  const theme = checkChoice('theme', name, THEME_IDS);
  const link = parseLink(FIELD + rest.join(':'));
  if (link.kind === 'position' && area(link.position) > MOST_CELLS) {
    throw new InputError('link', 'puzzle', message('puzzle.tooLarge', { most: MOST_CELLS }));
  }
  const puzzle =
    link.kind === 'position' && isWhole(link.position) && !isLost(link.position)
      ? loosePuzzleOf(unmarked(link.position), theme)
      : undefined;
  if (!puzzle) throw new InputError('link', 'puzzle', message('puzzle.noAnswer'));
  return puzzle;
}
