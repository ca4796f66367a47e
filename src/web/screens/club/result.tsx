import type { JSX } from 'preact';
import { categoryKey } from '../../../scoring/summary.ts';
import { fetchRecording } from '../../data/club/filing.ts';
import { useEngine } from '../../data/use-engine.ts';
import { say } from '../../platform/language.ts';
import type { ClubArea } from '../../session/club/club-area.ts';
import { Link } from '../../ui/link.tsx';
import { Failure } from '../../widgets/failure.tsx';
import {
  LossReason,
  LossVerdict,
  MainFigures,
  TopFive,
  WinningTime,
} from '../../widgets/stage/result-parts.tsx';
import { askFor, categoryOfGame } from './category.ts';
import { clubRoute, reviewRoute } from './routes.ts';
import { useAnswer } from './use-club.ts';

const TITLES = {
  won: 'result.won',
  lost: 'result.lost',
  abandoned: 'column.abandoned',
  unfinished: 'daily.unfinished',
} as const;

/** As a solo game's, but while others can still play the board it tells only the outcome. */
export function Result({
  area,
  onNewGame,
}: {
  area: ClubArea;
  onNewGame?: () => void;
}): JSX.Element {
  const { game } = area.remote;
  const { id, outcome, sealed } = game;
  const hasRecord = !sealed && outcome !== 'abandoned';
  const { data: recording } = useAnswer(
    async (call) => hasRecord && fetchRecording(call, id),
    [hasRecord],
  );
  const loss = useEngine(
    recording && outcome === 'lost' && ((tasks) => tasks.reviewLoss(recording.record)),
    [],
  );
  return (
    <section class={`result card ${outcome}`} aria-label={say('result.name')}>
      <div class="outcome">
        <h2>{say(TITLES[outcome])}</h2>
        {outcome === 'won' ? (
          <WinningTime timeMs={area.remote.timeMs()} />
        ) : (
          hasRecord && <LossVerdict move={loss.result} />
        )}
      </div>
      {outcome !== 'won' && hasRecord && (
        <div class="lead" aria-live="polite">
          {loss.result && (
            <LossReason move={loss.result} board={area.board} overlay={area.verdict} />
          )}
          <Failure retry={loss.retry} />
        </div>
      )}
      {sealed && <p>{say('club.sealed')}</p>}
      <div class="main-actions">
        {onNewGame ? (
          <button type="button" class="primary" onClick={onNewGame}>
            {say('result.playAgain')}
          </button>
        ) : (
          <Link to={clubRoute('daily', { day: game.day ?? undefined })} class="button primary">
            {say('race.standings')}
          </Link>
        )}
        {hasRecord && (
          <Link to={reviewRoute(id)} class="button">
            {say('result.review')}
          </Link>
        )}
      </div>
      {recording && <MainFigures recording={recording} />}
      {outcome === 'won' && !sealed && <Scores area={area} />}
    </section>
  );
}

function Scores({ area }: { area: ClubArea }): JSX.Element | null {
  const { game } = area.remote;
  const category = categoryOfGame(game);
  const scores = useAnswer((call) => call('scores', { ...askFor(category), each: 'all' }), []).data
    ?.scores;
  if (!scores?.length) return null;
  const all = clubRoute('scores', { category: categoryKey(category), game: game.id });
  return <TopFive scores={scores} nameOf={({ name }) => name} game={game.id} all={all} />;
}
