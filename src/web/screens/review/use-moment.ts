// What the review has to say and to draw at the place where a replay rests.

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Cell } from '../../../core/grid.ts';
import { Tile, type Position } from '../../../core/position.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Step } from '../../../explain/step.ts';
import { explainHesitation } from '../../../review/explain-game.ts';
import { explainMove } from '../../../review/explain-move.ts';
import { explainOpinion } from '../../../review/opinion.ts';
import type { GameReview, ReviewedMove } from '../../../review/review.ts';
import type { Odds } from '../../../solver/odds.ts';
import type { Overlay } from '../../board/overlay.ts';
import { oddsOverlay } from '../../board/overlays/odds.ts';
import { useEngine, useLingering } from '../../data/use-engine.ts';
import type { Opinions } from '../../data/use-opinions.ts';
import { useStepping } from '../../widgets/proof/stepper.tsx';
import type { Playback } from './playback.ts';

export interface Moment {
  /** The next move, while the replay rests before one. */
  readonly move?: ReviewedMove;
  readonly stepping: ReturnType<typeof useStepping>;
  readonly showsOdds: boolean;
  readonly toggleOdds: () => void;
  readonly odds?: Odds;
  /** Given if the odds or the proof could not be worked out. */
  readonly retry?: () => void;
  /** The board to draw, which at the losing move gives away what went wrong. */
  readonly position: Position;
  readonly overlays: readonly Overlay[];
  /** The cell that matters. */
  readonly subject?: Cell;
}

export function useMoment(
  record: GameRecord,
  playback: Playback,
  review: GameReview | undefined,
  opinions: Opinions,
): Moment {
  const { replay, ending } = playback;
  const { position, index, outcome } = replay;
  const isOn = review !== undefined && outcome === 'unfinished';
  const move = isOn && !playback.playing.value ? nextMove(review, replay) : undefined;
  const safe = move && safeCellAt(review!, move);
  const isLoss = review?.outcome === 'lost' && move === review.moves.at(-1);

  // Until the player chooses, the odds show where they are the explanation.
  const wantsOdds = useSignal<boolean | undefined>(undefined);
  const showsOdds =
    isOn && (wantsOdds.value ?? (move !== undefined && !move.isFirst && safe === undefined));
  const found = useEngine(showsOdds && ((tasks) => tasks.odds(position)), [index]);
  const odds = useLingering(found.result);
  const proof = useEngine(
    move && safe !== undefined && ((tasks) => tasks.proofBefore(record, move.index, safe)),
    [move],
  );
  const steps = move ? stepsAt(move, review!, opinions, proof.result) : [];
  const stepping = useStepping(position, steps, move?.index);

  // A proof goes by what the player could see, and the odds would crowd it.
  const isProof = steps[stepping.index]?.earlier !== undefined;
  const shown = useMemo(
    () => (isLoss ? withFaults(position, ending.position, !isProof) : position),
    [isLoss, isProof, index],
  );
  const drawsOdds = showsOdds && odds && !isProof;
  return {
    move,
    stepping,
    showsOdds,
    toggleOdds: () => (wantsOdds.value = !showsOdds),
    odds,
    retry: proof.retry ?? found.retry,
    position: shown,
    overlays: [
      ...(drawsOdds ? [oddsOverlay(shown, withoutHits(odds, shown))] : []),
      ...stepping.overlays,
    ],
    subject: move && (isLoss ? move.cell : (safe ?? move.cell)),
  };
}

/** The remarks, each with the move's own cell marked, around the proof of a safe cell. */
function stepsAt(
  move: ReviewedMove,
  { hesitations }: GameReview,
  { ofMoves }: Opinions,
  proof: readonly Step[] = [],
): Step[] {
  const onMove = (remark: Step): Step => ({
    ...remark,
    marks: { ...remark.marks, move: [move.cell] },
  });
  const pause = hesitations
    .filter((each) => each.move.index === move.index)
    .map((each) => onMove(explainHesitation(each)));
  // Of a safe move, the pause is the news.
  if (move.verdict === 'safe' && pause.length > 0) return [...pause, ...proof];
  const opinion = ofMoves.get(move.index);
  const opinions = opinion ? explainOpinion(opinion).map(onMove) : [];
  const remark = explainMove(move, { underHeading: !move.undone });
  return [onMove(remark), ...opinions, ...proof, ...pause];
}

/** The board before a loss, with the flags that turned out wrong and perhaps the mines that were hit. */
function withFaults(before: Position, after: Position, showsHits: boolean): Position {
  const tiles = Uint8Array.from(after.tiles, (tile, cell) => {
    const earlier = before.tiles[cell]!;
    if (tile === Tile.wrongFlag && earlier === Tile.flag) return tile;
    return tile === Tile.exploded && showsHits ? tile : earlier;
  });
  return { ...before, tiles };
}

/** A mine that was hit is left in plain view. */
function withoutHits(odds: Odds, { tiles }: Position): Odds {
  return {
    ...odds,
    risks: odds.risks.map((risk, cell) => (tiles[cell] === Tile.exploded ? NaN : risk)),
  };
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
