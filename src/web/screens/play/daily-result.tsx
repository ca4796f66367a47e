import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import { readSummaries } from '../../data/storage/history.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useStored } from '../../data/use-stored.ts';
import { copyText } from '../../ui/clipboard.tsx';
import { formatPercent, formatSeconds } from '../../platform/format.ts';
import { dailyStreak } from '../../../scoring/streak.ts';
import { useUi } from '../../ui/context.ts';

/** The streak after a first attempt, and a way to share it. */
export function DailyResult({ id }: { id: string }): JSX.Element | null {
  const ui = useUi();
  const { data: games = [] } = useStored(readSummaries);
  const game = games.findLast((each) => each.id === id);
  if (!game?.day) return null;
  const streak = dailyStreak(games, game.day);
  return (
    <div class="row">
      <p>
        Daily streak: <b>{counted(streak, 'day')}</b>
      </p>
      <button
        type="button"
        class="link"
        onClick={() => void copyText(ui, 'Result', shareText(game, streak))}
      >
        Share the result
      </button>
    </div>
  );
}

/** It names no cell, and so gives nothing away. */
function shareText(
  { day, outcome, timeMs, solvedBbbv, bbbv, ranked }: Summary,
  streak: number,
): string {
  const result =
    outcome === 'won'
      ? `cleared in ${formatSeconds(timeMs, 1)} s`
      : `hit a mine with ${formatPercent(solvedBbbv / bbbv)} cleared`;
  const remark = !ranked ? ', with help' : streak > 1 ? `, ${streak} days in a row` : '';
  return `Surefoot daily ${day!}: ${result}${remark}`;
}
