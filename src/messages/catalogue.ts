// The English catalogue, of which every other language is a translation. Programs take only its
// type from here, and load just the parts that they need.

import aids from './en/aids.json' with { type: 'json' };
import analysis from './en/analysis.json' with { type: 'json' };
import board from './en/board.json' with { type: 'json' };
import challenge from './en/challenge.json' with { type: 'json' };
import club from './en/club.json' with { type: 'json' };
import coach from './en/coach.json' with { type: 'json' };
import daily from './en/daily.json' with { type: 'json' };
import learn from './en/learn.json' with { type: 'json' };
import marks from './en/marks.json' with { type: 'json' };
import picker from './en/picker.json' with { type: 'json' };
import play from './en/play.json' with { type: 'json' };
import progress from './en/progress.json' with { type: 'json' };
import race from './en/race.json' with { type: 'json' };
import result from './en/result.json' with { type: 'json' };
import review from './en/review.json' with { type: 'json' };
import settings from './en/settings.json' with { type: 'json' };
import shell from './en/shell.json' with { type: 'json' };
import storage from './en/storage.json' with { type: 'json' };
import trends from './en/trends.json' with { type: 'json' };
import { OUTSIDE_THE_PAGE } from './outside-the-page.ts';

export const CATALOGUE = {
  ...OUTSIDE_THE_PAGE,
  ...aids,
  ...analysis,
  ...board,
  ...challenge,
  ...club,
  ...coach,
  ...daily,
  ...learn,
  ...marks,
  ...picker,
  ...play,
  ...progress,
  ...race,
  ...result,
  ...review,
  ...settings,
  ...shell,
  ...storage,
  ...trends,
};
