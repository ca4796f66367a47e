import { computed, type ReadonlySignal } from '@preact/signals';
import type { GameView } from '../../core/game-state.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Track } from '../../core/track.ts';
import type { BackupGame } from '../../formats/backup.ts';
import type { Data } from '../data/data.ts';
import type { Database } from '../data/storage/database.ts';
import type { Claim, ClaimStatus } from '../data/storage/saves.ts';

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

  /** Should its code fail to come, the game stays among the saves, and the next launch files it. */
  async file(
    claim: Claim,
    record: GameRecord,
    track: Track,
    finishedAt: number,
  ): Promise<ClaimStatus> {
    const { fileGame } = await import('./filing.ts');
    const needs = { db: this.db, background: this.#background };
    return fileGame(needs, claim, { record, track, finishedAt });
  }
}
