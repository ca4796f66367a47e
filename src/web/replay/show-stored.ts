import { attempt } from '../storage/attempt.ts';
import { readRecord } from '../storage/history.ts';
import { readPlayers } from '../storage/players.ts';
import { showRecording } from './show.tsx';

export function showStoredGame(id: string): void {
  async function show(): Promise<void> {
    const [filed, players] = await Promise.all([readRecord(id), readPlayers()]);
    if (!filed) return;
    const player = players.find((each) => each.id === filed.playerId)?.name;
    showRecording({ record: filed.game.record, track: filed.track, player });
  }
  attempt(show());
}
