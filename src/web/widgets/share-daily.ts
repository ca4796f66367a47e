import { dailyKindOf } from '../../core/daily-kind.ts';
import { dailyStreak } from '../../scoring/streak.ts';
import { categoryOf, type Summary } from '../../scoring/summary.ts';
import { addressOf } from '../platform/address.ts';
import { formatTime } from '../platform/format.ts';
import { say } from '../platform/language.ts';
import { shareText } from '../ui/clipboard.tsx';
import type { Ui } from '../ui/ui.ts';
import { formatDay } from './dates.ts';

export function shareDaily(ui: Ui, game: Summary, games: readonly Summary[]): Promise<void> {
  const text = lineFor(game, game.ranked ? dailyStreak(games, game.day!) : 0);
  return shareText(ui, 'result', text);
}

/** It says nothing of the board, and so spoils it for nobody. */
function lineFor({ day, category, outcome, timeMs, ranked }: Summary, streak: number): string {
  return say('daily.shared', {
    kind: dailyKindOf(categoryOf(category).size) ?? '',
    date: formatDay(day!),
    outcome,
    time: formatTime(timeMs, 1),
    ranked: String(ranked),
    streak,
    link: addressOf({ screen: 'daily' }),
  });
}
