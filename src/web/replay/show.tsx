import type { Recording } from '../../core/record.ts';
import { attempt } from '../storage/attempt.ts';
import { readRecord } from '../storage/history.ts';
import { readPlayers } from '../storage/players.ts';
import { openDialog, whenLoaded } from '../ui/dialog.tsx';

export function showRecording(recording: Recording): void {
  whenLoaded(import('./viewer.tsx'), ({ Viewer }) => openDialog(<Viewer recording={recording} />));
}

export function showStoredGame(id: string): void {
  async function show(): Promise<void> {
    const [filed, players] = await Promise.all([readRecord(id), readPlayers()]);
    if (!filed) return;
    const player = players.find((each) => each.id === filed.playerId)?.name;
    showRecording({ record: filed.game.record, track: filed.track, player });
  }
  attempt(show());
}
