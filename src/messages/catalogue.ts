// The English catalogue, of which every other language is a translation. Programs take only its
// type from here, and load just the parts that they need.

import board from './en/board.json' with { type: 'json' };
import play from './en/play.json' with { type: 'json' };
import shell from './en/shell.json' with { type: 'json' };
import { OUTSIDE_THE_PAGE } from './english.ts';

export const CATALOGUE = {
  ...OUTSIDE_THE_PAGE,
  ...board,
  ...play,
  ...shell,
};
