import { computed, type ReadonlySignal } from '@preact/signals';
import { GameState, type GameView } from '../../core/game-state.ts';
import { area } from '../../core/grid.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Track } from '../../core/track.ts';
import type { BackupGame } from '../../formats/backup.ts';
import { summarizeGame } from '../../scoring/summary.ts';
import type { Data } from '../data/data.ts';
import type { Database } from '../data/storage/database.ts';
import { finishSave, type Claim, type ClaimStatus } from '../data/storage/saves.ts';
import { packPart } from '../data/storage/stored-game.ts';

/** Up to this many cells and moves, measuring a game takes less time than asking a worker to. */
const MOST_MEASURED_HERE = 5000;

export type SavingNeeds = Pick<Data, 'db' | 'settings' | 'background'>;

/** A game that could not be written. */
interface Unsaved {
  readonly game: GameView;
  forBackup(): BackupGame;
  retry(): void;
}

/** What the autosaves of a tab share. */
export class Saving {
  readonly db: Database;
  readonly playerId: ReadonlySignal<string>;
  /** These are kept here, even once replaced, until they can be written. */
  readonly unsaved = new Set<Unsaved>();

  readonly #background: Data['background'];

  constructor({ db, settings, background }: SavingNeeds) {
    this.db = db;
    this.playerId = computed(() => settings.value.playerId);
    this.#background = background;
  }

  retry(): void {
    const { db, unsaved } = this;
    for (const game of unsaved) game.retry();
    // With no game waiting, all there is to find out is whether the database answers.
    if (unsaved.size === 0)
      db.read('saves', (store) => store.count()).then(
        () => (db.fault.value = undefined),
        db.reportFault,
      );
  }

  /** Puts a finished game in the history, in place of its save. */
  async file(
    claim: Claim,
    record: GameRecord,
    track: Track,
    finishedAt: number,
  ): Promise<ClaimStatus> {
    const { playerId } = claim;
    const part = packPart({ ...record, track });
    const isLarge = area(record.header.size) + record.log.length > MOST_MEASURED_HERE;
    const measured = isLarge
      ? await this.#background.run((tasks) => tasks.summarize(part, playerId, finishedAt))
      : undefined;
    const summary = measured ?? summarizeGame(new GameState(record), playerId, finishedAt);
    return finishSave(this.db, claim, { part, summary });
  }
}
