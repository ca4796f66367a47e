import type { JSX } from 'preact';
import type { Summary } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import type { History } from '../../data/history.ts';
import { assignGame } from '../../data/storage/history.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Select } from '../../ui/select.tsx';
import { playerOptions } from './describe.ts';

/** Shows whose a finished game is, and moves it to the player chosen. Choosing again moves it back. */
export function MoveGame({ game, history }: { game: Summary; history: History }): JSX.Element {
  const { attempt, announce } = useUi();
  const { db } = useData();
  async function move(playerId: string): Promise<void> {
    await assignGame(db, game.id, playerId);
    announce(say('players.moved', { name: history.nameOf(playerId) }));
  }
  return (
    <Select
      label={say('players.playedBy')}
      options={playerOptions(history)}
      value={game.playerId}
      onChange={(playerId) => attempt(move(playerId))}
    />
  );
}
