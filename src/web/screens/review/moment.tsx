// The review of the place at which a replay rests: the next move, the odds and the proof.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Recording } from '../../../core/record.ts';
import type { Replay } from '../../../core/replay.ts';
import { chanceOf } from '../../../explain/chance.ts';
import type { Step } from '../../../explain/step.ts';
import { tryAgainFrom } from '../../../core/setup.ts';
import { explainMove } from '../../../review/explain-move.ts';
import { explainOpinion, type Opinion } from '../../../review/opinion.ts';
import type { GameReview, ReviewedMove } from '../../../review/review.ts';
import type { Board } from '../../board/board.ts';
import type { Overlay } from '../../board/overlay.ts';
import { useEngine, useLingering } from '../../data/use-engine.ts';
import { oddsOverlay } from '../../board/overlays/odds.ts';
import { say } from '../../platform/language.ts';
import { OddsKey } from '../../widgets/proof/odds-key.tsx';
import { Stepper, useStepping } from '../../widgets/proof/stepper.tsx';
import type { Playback } from './playback.ts';
import { Toggle } from '../../ui/fields.tsx';
import type { Cell } from '../../../core/grid.ts';
import { markOf, verdictName } from './names.ts';
import type { Opinions } from '../../data/use-opinions.ts';
import { useUi } from '../../ui/context.ts';
import { usePlay } from '../../session/play-area.ts';
import { analysePosition } from '../../widgets/go-to.ts';
import type { PlayArea } from '../../session/play-area.ts';

interface Moment {
  readonly view?: (board: Board) => JSX.Element;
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
  const proof = useEngine(
    move &&
      safe !== undefined &&
      ((tasks) => tasks.proofBefore(recording.record, move.index, safe)),
    [move],
  );
  const opinion = move && opinions.ofMoves.get(move.index);
  const steps = move ? [...remarksOn(move, opinion), ...(proof ?? [])] : [];
  const stepping = useStepping(position, steps, move?.index);
  // The odds would crowd a proof.
  const drawsOdds = showsOdds && odds && !steps[stepping.index]?.earlier;
  const overlays = [...(drawsOdds ? [oddsOverlay(position, odds)] : []), ...stepping.overlays];

  const view = (board: Board): JSX.Element => (
    <section class="stack moment" aria-label="This move">
      {move && (
        <h3 aria-live="polite">
          <i class={`mark ${markOf(move)}`} /> {verdictName(move)}
          {move.risk ? `, ${say(chanceOf(move.risk))} risk` : ''}
        </h3>
      )}
      <Stepper {...stepping} board={board} />
      {showsOdds && <OddsKey position={position} odds={odds} />}
      <Toggle label="Show the odds" checked={showsOdds} onChange={(on) => (wantsOdds.value = on)} />
      <div class="row">
        <button type="button" onClick={() => tryAgain(play, recording, replay)}>
          Try again from here
        </button>
        <button type="button" onClick={() => void analysePosition(ui, play.data, position)}>
          Analyse
        </button>
      </div>
    </section>
  );
  return { view: isOn ? view : undefined, overlays, subject: move && (safe ?? move.cell) };
}

/** Each is shown with the move's own cell marked. */
function remarksOn(move: ReviewedMove, opinion: Opinion | undefined): Step[] {
  const remarks = [explainMove(move), ...(opinion ? explainOpinion(opinion) : [])];
  return remarks.map((remark) => ({ ...remark, marks: { ...remark.marks, move: [move.cell] } }));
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
    record: tryAgainFrom(record, index, timeMs),
    track: track.filter((sample) => sample.timeMs <= timeMs),
    elapsedMs: timeMs,
  };
  play.switchTo(() => play.controller.playCopy(soFar, { running: true }));
}
