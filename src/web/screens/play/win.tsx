import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { explainOutcome } from '../../../review/explain-game.ts';
import { bestTimeBefore, rank, setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { readHistory, type History } from '../../data/history.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useStored } from '../../data/use-stored.ts';
import { formatCount, formatSeconds, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Link } from '../../ui/link.tsx';
import { Say } from '../../ui/say.tsx';
import { Remark } from '../../widgets/proof/remark.tsx';
import { Headline, type OutcomeProps } from './headline.tsx';
import { Winner } from './winner.tsx';

const TOP = 5;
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
        <p class="hero">
          <Say
            id="result.time"
            values={{ seconds: formatSeconds(timeMs) }}
            tags={{ unit: (unit) => <small>{unit}</small> }}
          />
        </p>
      </Headline>
      <div class="lead">{ranked ? win && <Record win={win} games={history!.games} /> : luck}</div>
      {actions}
      {ranked && luck}
      {children}
      {history && win && (
        <>
          <Winner history={history} win={win} />
          <TopFive history={history} win={win} />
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

function TopFive({ history, win }: { history: History; win: Summary }): JSX.Element {
  const rows = useMemo(() => {
    const scores = rank(history.games.filter(({ category }) => category === win.category));
    return scores.filter((score) => score.rank <= TOP || score.id === win.id);
  }, [history]);
  return (
    <div class="top-five">
      <table aria-label={say('result.topFive')}>
        <tbody>
          {rows.map(({ id, rank: place, playerId, timeMs }) => (
            <tr key={id} aria-current={id === win.id || undefined}>
              <td>{formatCount(place)}</td>
              <th scope="row">
                <bdi>{history.nameOf(playerId)}</bdi>
              </th>
              <td>{formatSeconds(timeMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Link to={{ screen: 'progress', part: 'scores', query: { game: win.id } }}>
        {say('result.allScores')}
      </Link>
    </div>
  );
}
