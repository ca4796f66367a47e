// A category, as Progress has it and as the club's routes do.

import type { ClubGame } from '../../../club/answers.ts';
import type { Asked } from '../../../club/routes.ts';
import { formatBoardSize, parseBoardSize } from '../../../core/board-size.ts';
import { guessRuleField } from '../../../core/record.ts';
import type { Category } from '../../../scoring/summary.ts';

export type Period = 'all' | 'week';

export function categoryOfGame(game: Omit<ClubGame, 'rows'>): Category {
  const { board, deal, winRule, guesses, day } = game;
  const origin = day ? 'daily' : 'dealt';
  return { origin, size: parseBoardSize(board), deal, winRule, ...guessRuleField(guesses) };
}

export function askFor(
  { origin, size, deal, winRule, guesses }: Category,
  period: Period = 'all',
): Asked<'standings'> {
  return {
    origin: origin === 'daily' ? origin : 'dealt',
    board: formatBoardSize(size),
    deal: deal === 'unknown' ? undefined : deal,
    winRule,
    guesses,
    period,
  };
}
