import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { explainOutcome } from '../../../review/explain-game.ts';
import { bestTimeBefore, rank, setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { readHistory, type History } from '../../data/history.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useStored } from '../../data/use-stored.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Remark } from '../../widgets/proof/remark.tsx';
import { TopFive, WinningTime } from '../../widgets/stage/result-parts.tsx';
import { Headline, type OutcomeProps } from './headline.tsx';
import { Winner } from './winner.tsx';

const CONFETTI = 18;

/** The time, and where it stands. */
export function Win({ recording, actions, children }: OutcomeProps): JSX.Element {
  const { header, timeMs, ranked } = usePlay().controller.session.game;
  const { result: review } = useEngine((tasks) => tasks.reviewGame(recording.record), []);
  const { data: history } = useStored(async (db) => (ranked ? readHistory(db) : undefined));
  const win = history?.games.findLast((game) => game.id === header.id);
  const luck = <p aria-live="polite">{review && <Remark caption={explainOutcome(review)} />}</p>;
  return (
    <>
      <Headline title={say('result.won')}>
        <WinningTime timeMs={timeMs} />
      </Headline>
      <div class="lead">{ranked ? win && <Record win={win} games={history!.games} /> : luck}</div>
      {actions}
      {ranked && luck}
      {children}
      {history && win && (
        <>
          <Winner history={history} win={win} />
          <LocalScores history={history} win={win} />
        </>
      )}
    </>
  );
}

/** Against the winner's own best. */
function Record({ win, games }: { win: Summary; games: readonly Summary[] }): JSX.Element {
  if (!setsTime(win)) return <p>{say('result.oneClick')}</p>;
  const best = bestTimeBefore(games, win);
  if (best !== undefined && best <= win.timeMs)
    return (
      <p>
        {say('result.behind', { gap: formatTime(win.timeMs - best, 2), best: formatTime(best, 2) })}
      </p>
    );
  return (
    <p class="record">
      <b class="badge amber">{say('result.best')}</b>
      {best === undefined
        ? say('result.first')
        : say('result.ahead', { gap: formatTime(best - win.timeMs, 2) })}
      <span class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, piece) => (
          <i style={{ '--turn': piece / CONFETTI }} />
        ))}
      </span>
    </p>
  );
}

function LocalScores({ history, win }: { history: History; win: Summary }): JSX.Element {
  const scores = useMemo(
    () => rank(history.games.filter(({ category }) => category === win.category)),
    [history],
  );
  const all = { screen: 'progress', part: 'scores', query: { game: win.id } } as const;
  return (
    <TopFive
      scores={scores}
      nameOf={({ playerId }) => history.nameOf(playerId)}
      game={win.id}
      all={all}
    />
  );
}
