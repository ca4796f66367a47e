import { GameState } from '../../core/game-state.ts';
import { area } from '../../core/grid.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Track } from '../../core/track.ts';
import { summarizeGame } from '../../scoring/summary.ts';
import type { Data } from '../data/data.ts';
import { finishSave } from '../data/storage/finish-save.ts';
import type { Claim, ClaimStatus } from '../data/storage/saves.ts';
import { packPart } from '../data/storage/stored-game.ts';

/** Up to this many cells and moves, measuring a game takes less time than asking a worker to. */
const MOST_MEASURED_HERE = 5000;

interface Ending {
  readonly record: GameRecord;
  readonly track: Track;
  readonly finishedAt: number;
}

/** Puts a finished game in the history, in place of its save. */
export async function fileGame(
  { db, background }: Pick<Data, 'db' | 'background'>,
  claim: Claim,
  { record, track, finishedAt }: Ending,
): Promise<ClaimStatus> {
  const { playerId } = claim;
  const part = packPart({ ...record, track });
  const isLarge = area(record.header.size) + record.log.length > MOST_MEASURED_HERE;
  const measured = isLarge
    ? await background.run((tasks) => tasks.summarize(part, playerId, finishedAt))
    : undefined;
  const summary =
    measured ?? summarizeGame({ game: new GameState(record), track }, playerId, finishedAt);
  return finishSave(db, claim, { part, summary });
}
