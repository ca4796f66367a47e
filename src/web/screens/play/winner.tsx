import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Summary } from '../../../scoring/summary.ts';
import type { History } from '../../data/history.ts';
import { assignGame } from '../../data/storage/history.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Say } from '../../ui/say.tsx';
import { PlayerPicker } from '../../widgets/players/player-picker.tsx';

/** Who won a ranked game. It asks while nobody has a name, but never takes the focus by itself. */
export function Winner({ history, win }: { history: History; win: Summary }): JSX.Element {
  const { board, ui, data } = usePlay();
  const asking = useSignal(history.players.length === 1);

  async function credit(playerId: string): Promise<void> {
    await assignGame(data.db, win.id, playerId);
    data.changeSettings({ playerId });
    asking.value = false;
    board.focus();
  }

  if (asking.value)
    return (
      <PlayerPicker
        question={say('result.whoWon')}
        history={history}
        onPick={(playerId) => ui.attempt(credit(playerId))}
      />
    );
  return (
    <p class="winner">
      <span>
        <Say id="result.wonBy" values={{ name: history.nameOf(win.playerId) }} />
      </span>
      <button type="button" class="link" onClick={() => (asking.value = true)}>
        {say('result.changeWinner')}
      </button>
    </p>
  );
}
