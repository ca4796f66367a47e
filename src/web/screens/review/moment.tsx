// The review of the place at which a replay rests: the next move, the odds and the proof.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Recording } from '../../../core/record.ts';
import type { Replay } from '../../../core/replay.ts';
import { explainMove } from '../../../review/explain-move.ts';
import { explainOpinion } from '../../../review/opinion.ts';
import type { GameReview, ReviewedMove } from '../../../review/review.ts';
import type { Overlay } from '../../board/overlay.ts';
import { useEngine, useLingering } from '../../data/use-engine.ts';
import { highlightOverlay, remarkHighlights } from '../../board/overlays/highlights.ts';
import { oddsOverlay } from '../../board/overlays/odds.ts';
import type { Playback } from './playback.ts';
import { Toggle } from '../../ui/fields.tsx';
import { useProof } from '../../widgets/workbench/proof.tsx';
import { describeCell, type Cell } from '../../../core/grid.ts';
import { captionInEnglish } from '../../../explain/in-english.ts';
import { formatChance } from '../../board/overlays/worded.ts';
import { markOf, verdictName } from './names.ts';
import type { Opinions } from '../../data/use-opinions.ts';
import { useUi } from '../../ui/context.ts';
import { usePlay } from '../../session/play-area.ts';
import { analysePosition } from '../../widgets/go-to.ts';
import type { PlayArea } from '../../session/play-area.ts';

interface Moment {
  readonly view?: JSX.Element;
  readonly overlays: readonly Overlay[];
  /** The cell that matters, while the replay rests before a move. */
  readonly subject?: Cell;
}

export function useMoment(
  recording: Recording,
  playback: Playback,
  review: GameReview | undefined,
  opinions: Opinions,
): Moment {
  const ui = useUi();
  const play = usePlay();
  const { replay } = playback;
  const { position, index, outcome } = replay;
  const isOn = review !== undefined && outcome === 'unfinished';
  const move = isOn && !playback.playing.value ? nextMove(review, replay) : undefined;
  const safe = move && safeCellAt(review!, move);

  // Until the player chooses, the odds show where they are the explanation.
  const wantsOdds = useSignal<boolean | undefined>(undefined);
  const showsOdds =
    isOn && (wantsOdds.value ?? (move !== undefined && !move.isFirst && safe === undefined));
  const odds = useLingering(useEngine(showsOdds && ((tasks) => tasks.odds(position)), [index]));
  const proof = useProof(
    useEngine(
      move &&
        safe !== undefined &&
        ((tasks) => tasks.proofBefore(recording.record, move.index, safe)),
      [move],
    ),
  );

  const remark = move && explainMove(move);
  const opinion = move && opinions.ofMoves.get(move.index);
  const better =
    opinion && !opinion.isAsGood && opinion.bestRisk > 0 ? { better: [opinion.best] } : {};
  const overlays = showsOdds && odds ? [oddsOverlay(position, odds)] : [];
  if (remark)
    overlays.push(
      highlightOverlay({
        ...remarkHighlights(remark),
        ...better,
        ...proof.highlights,
        played: [move.cell],
      }),
    );

  const view = (
    <section class="stack moment" aria-label="This move">
      {remark && (
        <div aria-live="polite">
          <h3>
            <i class={`mark ${markOf(move)}`} /> {verdictName(move)}
            {move.risk ? `, ${formatChance(move.risk)} risk` : ''}
          </h3>
          <small>
            Next: {move.kind} {describeCell(position, move.cell)}
          </small>
          <p>{captionInEnglish(remark, position)}</p>
          {opinion && (
            <p class="opinion">
              {explainOpinion(opinion)
                .map((each) => captionInEnglish(each, position))
                .join(' ')}
            </p>
          )}
        </div>
      )}
      <Toggle
        label="Show the odds"
        detail={odds?.exact === false ? 'Those marked ~ are estimates.' : undefined}
        checked={showsOdds}
        onChange={(on) => (wantsOdds.value = on)}
      />
      <div class="row">
        <button type="button" onClick={() => tryAgain(play, recording, replay)}>
          Try again from here
        </button>
        <button type="button" onClick={() => void analysePosition(ui, play.data, position)}>
          Analyse
        </button>
      </div>
      {proof.view}
    </section>
  );
  return { view: isOn ? view : undefined, overlays, subject: move && (safe ?? move.cell) };
}

/** The next move that opens something, unless an undo changes the board before it. */
function nextMove({ moves }: GameReview, { index, log }: Replay): ReviewedMove | undefined {
  const move = moves.find((each) => each.index >= index);
  return log.slice(index, move?.index).some(({ kind }) => kind === 'undo') ? undefined : move;
}

/** The cell to prove: the one that was waiting through a hesitation, or else the best there was. */
function safeCellAt({ hesitations }: GameReview, move: ReviewedMove): Cell | undefined {
  if (move.isFirst || move.best?.risk !== 0) return undefined;
  const waiting = hesitations.find((hesitation) => hesitation.move.index === move.index)?.waiting;
  return waiting && !move.mistake ? waiting.cell : move.best.cell;
}

function tryAgain(
  play: PlayArea,
  { record, track = [] }: Recording,
  { index, timeMs }: Replay,
): void {
  const soFar = {
    record: { ...record, log: record.log.slice(0, index) },
    track: track.filter((sample) => sample.timeMs <= timeMs),
    elapsedMs: timeMs,
  };
  play.switchTo(() => play.controller.playCopy(soFar, { running: true }));
}
