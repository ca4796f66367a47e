import type { JSX } from 'preact';
import { dailyStreak } from '../../../scoring/streak.ts';
import { readSummaries } from '../../data/storage/history.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Link } from '../../ui/link.tsx';
import { Say } from '../../ui/say.tsx';
import { shareDaily } from '../../widgets/share-daily.ts';

/** The streak after a first attempt, and a way to share it. */
export function DailyResult({ id }: { id: string }): JSX.Element | null {
  const ui = useUi();
  const { data: games = [] } = useStored(readSummaries);
  const game = games.findLast((each) => each.id === id);
  if (!game?.day) return null;
  const count = dailyStreak(games, game.day);
  return (
    <div class="row">
      <button type="button" onClick={() => void shareDaily(ui, game, games)}>
        {say('daily.shareResult')}
      </button>
      <Link to={{ screen: 'daily' }} class="button quiet">
        <span>
          {count > 0 ? <Say id="daily.streak" values={{ count }} /> : say('daily.calendar')}
        </span>
      </Link>
    </div>
  );
}
