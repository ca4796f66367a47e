import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameState } from '../../core/game-state.ts';
import type { GameRecord } from '../../core/record.ts';
import { captionInEnglish } from '../../explain/in-english.ts';
import { inEnglish } from '../../messages/english.ts';
import { explainOutcome } from '../../review/explain-game.ts';
import { explainMove } from '../../review/explain-move.ts';
import { explainRematch, withOpinion } from '../../review/opinion.ts';
import type { ReviewedMove } from '../../review/review.ts';
import { hintOverlay } from '../aids/state.ts';
import { useEngine } from '../engine/use-engine.ts';
import { highlightOverlay, remarkHighlights } from '../overlays/highlights.ts';
import { newNoGuessGame } from '../play/commands.ts';
import { session } from '../play/current.ts';
import { showRecording } from '../replay/show.tsx';
import { useOpinions } from './use-opinions.ts';

/** Whether it was you or the odds, for the game that has just ended. */
export function Verdict({ game: { outcome, record } }: { game: GameState }): JSX.Element {
  const loss = useEngine(outcome === 'lost' && ((tasks) => tasks.reviewLoss(record)), []);
  const win = useEngine(outcome === 'won' && ((tasks) => tasks.reviewGame(record)), []);
  return (
    <div class="sentence" aria-live="polite">
      {loss && <Loss record={record} verdict={loss} />}
      {win && <p>{captionInEnglish(explainOutcome(win), record.header.size)}</p>}
    </div>
  );
}

function Loss({ record, verdict }: { record: GameRecord; verdict: ReviewedMove }): JSX.Element {
  const { ofMoves, rematch } = useOpinions(
    record,
    useMemo(() => [verdict], [verdict]),
  );
  const move = withOpinion(verdict, ofMoves.get(verdict.index));
  const remark = explainMove(move);
  const overlay = useMemo(() => highlightOverlay(remarkHighlights(remark)), [move.mistake]);
  useLayoutEffect(() => {
    hintOverlay.value = overlay;
    return () => (hintOverlay.value = undefined);
  }, [overlay]);
  return (
    <>
      <p>{captionInEnglish(remark, record.header.size)}</p>
      <div class="row links">
        <button
          type="button"
          class="link"
          onClick={() =>
            showRecording(session.value.recording, { review: true, before: move.index })
          }
        >
          {remark.marks.safe === undefined ? 'Show the odds' : 'Show the proof'}
        </button>
        {move.verdict === 'forced-guess' && (
          <button type="button" class="link" onClick={newNoGuessGame}>
            Play a no-guess board
          </button>
        )}
      </div>
      <small class="rematch">{rematch && inEnglish(explainRematch(rematch))}</small>
    </>
  );
}
