import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { explainOutcome } from '../../review/explain-game.ts';
import { explainMove } from '../../review/explain-move.ts';
import type { ReviewedMove } from '../../review/review.ts';
import { hintOverlay } from '../aids/state.ts';
import { useEngine } from '../engine/use-engine.ts';
import { highlightOverlay, remarkHighlights } from '../overlays/highlights.ts';
import { newNoGuessGame } from '../play/commands.ts';
import { session } from '../play/current.ts';
import { nameCell } from '../play/main-board.ts';
import { showRecording } from '../replay/show.tsx';

/** Whether it was you or the odds, for the game that has just ended. */
export function Verdict({ game: { outcome, record } }: { game: Game }): JSX.Element {
  const loss = useEngine(outcome === 'lost' && ((tasks) => tasks.reviewLoss(record)), []);
  const win = useEngine(outcome === 'won' && ((tasks) => tasks.reviewGame(record)), []);
  return (
    <div class="sentence" aria-live="polite">
      {loss && <Loss move={loss} />}
      {win && <p>{explainOutcome(win, nameCell)}</p>}
    </div>
  );
}

function Loss({ move }: { move: ReviewedMove }): JSX.Element {
  const remark = explainMove(move, nameCell);
  const overlay = useMemo(() => highlightOverlay(remarkHighlights(remark)), [move]);
  useLayoutEffect(() => {
    hintOverlay.value = overlay;
    return () => (hintOverlay.value = undefined);
  }, [overlay]);
  return (
    <>
      <p>{remark.text}</p>
      <div class="row links">
        <button
          type="button"
          class="link"
          onClick={() =>
            showRecording(session.value.recording, { review: true, before: move.index })
          }
        >
          {remark.safe === undefined ? 'Show the odds' : 'Show the proof'}
        </button>
        {move.verdict === 'forced-guess' && (
          <button type="button" class="link" onClick={newNoGuessGame}>
            Play a no-guess board
          </button>
        )}
      </div>
    </>
  );
}
