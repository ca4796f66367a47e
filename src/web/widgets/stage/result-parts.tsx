// What the result of a game is made of, whoever its referee was.

import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { GameState } from '../../../core/game-state.ts';
import { formatMetric, METRICS, type MetricKey } from '../../../core/metric-table.ts';
import { bbbvPerSecond, efficiency, measure } from '../../../core/metrics.ts';
import type { Recording } from '../../../core/record.ts';
import { causeOfLoss } from '../../../review/digest.ts';
import { explainMove } from '../../../review/explain-move.ts';
import type { ReviewedMove } from '../../../review/review.ts';
import type { Score } from '../../../scoring/ranking.ts';
import type { Board } from '../../board/board.ts';
import type { Overlay } from '../../board/overlay.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { formatCount, formatSeconds } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Figures, type Figure } from '../../ui/figures.tsx';
import { Link } from '../../ui/link.tsx';
import { Say } from '../../ui/say.tsx';
import { Remark } from '../proof/remark.tsx';
import './result.css';

const TOP = 5;

const VERDICTS = {
  'bad-luck': 'result.badLuck',
  mistake: 'result.avoidable',
  unknown: 'result.hardToSay',
} as const;

export function WinningTime({ timeMs }: { timeMs: number }): JSX.Element {
  return (
    <p class="hero">
      <Say
        id="result.time"
        values={{ seconds: formatSeconds(timeMs) }}
        tags={{ unit: (unit) => <small>{unit}</small> }}
      />
    </p>
  );
}

/** It keeps its room until the losing move has been judged. */
export function LossVerdict({ move }: { move?: ReviewedMove }): JSX.Element {
  const cause = move && causeOfLoss(move);
  return (
    <p class={`hero ${cause ?? ''}`} aria-live="polite">
      {cause && say(VERDICTS[cause])}
    </p>
  );
}

interface LossReasonProps {
  move: ReviewedMove;
  board: Board;
  overlay: Signal<Overlay | undefined>;
}

/** It marks its cells on the board, and brings them into view. */
export function LossReason({ move, board, overlay }: LossReasonProps): JSX.Element {
  const remark = useMemo(() => explainMove(move, { underHeading: true }), [move]);
  useEffect(() => {
    overlay.value = stepOverlay(board.scene.position, remark);
    board.bringIntoView([...Object.values(remark.marks).flat(), move.cell]);
    return () => (overlay.value = undefined);
  }, [remark]);
  return <Remark caption={remark} board={board} />;
}

export function MainFigures({ recording: { record } }: { recording: Recording }): JSX.Element {
  const game = useMemo(() => new GameState(record), []);
  const metrics = useMemo(() => measure(game), []);
  const bbbv = figureOf('bbbv', metrics.bbbv);
  const solved = say('result.solved', { solved: metrics.solvedBbbv, bbbv: metrics.bbbv });
  return (
    <Figures
      figures={[
        game.outcome === 'won' ? bbbv : { ...bbbv, value: solved },
        figureOf('bbbvPerSecond', bbbvPerSecond(metrics)),
        figureOf('ioe', efficiency(metrics)),
      ]}
    />
  );
}

function figureOf(key: MetricKey, value: number | undefined): Figure {
  const { name, explanation } = METRICS[key];
  return { name: say(name), meaning: say(explanation), value: say(formatMetric(key, value)) };
}

interface TopFiveProps<Row> {
  scores: readonly Row[];
  nameOf: (score: Row) => string;
  /** The id of the game just won, which is listed wherever it ranks. */
  game: string;
  all: Route;
}

export function TopFive<Row extends Score>({
  scores,
  nameOf,
  game,
  all,
}: TopFiveProps<Row>): JSX.Element {
  const rows = scores.filter(({ rank, id }) => rank <= TOP || id === game);
  return (
    <div class="top-five">
      <table aria-label={say('result.topFive')}>
        <tbody>
          {rows.map((score) => (
            <tr key={score.id} aria-current={score.id === game || undefined}>
              <td>{formatCount(score.rank)}</td>
              <th scope="row">
                <bdi>{nameOf(score)}</bdi>
              </th>
              <td>{formatSeconds(score.timeMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Link to={all}>{say('result.allScores')}</Link>
    </div>
  );
}
