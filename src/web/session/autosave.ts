import { effect, signal, untracked } from '@preact/signals';
import type { GameView } from '../../core/game-state.ts';
import { isMove, type GameRecord } from '../../core/record.ts';
import type { BackupGame } from '../../formats/backup.ts';
import type { Database } from '../data/storage/database.ts';
import {
  checkClaim,
  discardSave,
  extendSave,
  labelSave,
  readLabel,
  type Claim,
  type ClaimStatus,
  type Label,
} from '../data/storage/saves.ts';
import { randomId } from '../platform/random-id.ts';
import type { Saving } from './saving.ts';
import type { Session } from './session.ts';

const CLOCK_INTERVAL_MS = 250;

/** How much of a game has been sent to the database. */
interface Sent extends Omit<GameRecord, 'log'> {
  readonly entries: number;
  readonly samples: number;
}

/** Writes a session to the database as it is played, and files its result. */
export class Autosave {
  /** `taken`: another tab has the game now. `filed`: its result is in the history. */
  readonly state = signal<'playing' | 'taken' | 'filed'>('playing');

  readonly #saving: Saving;
  readonly #db: Database;
  readonly #session: Session;
  readonly #stops: (() => void)[];
  #claim: Claim;
  #sent: Sent | undefined;
  #onScreen = true;
  #finishedAt: number | undefined;
  #lastWrite: Promise<void> = Promise.resolve();

  /** With a `claim`, the session's game is in the database already. */
  constructor(saving: Saving, session: Session, claim?: Claim) {
    this.#saving = saving;
    this.#db = saving.db;
    this.#session = session;
    this.#claim = claim ?? {
      id: session.game.header.id,
      lease: randomId(),
      playerId: saving.playerId.peek(),
    };
    if (claim) this.#sent = this.#progress();
    this.#stops = [
      effect(() => {
        const timer = session.running
          ? setInterval(() => this.#write(), CLOCK_INTERVAL_MS)
          : undefined;
        untracked(() => this.#write());
        return () => clearInterval(timer);
      }),
      saving.playerId.subscribe((playerId) => this.#followPlayer(playerId)),
      saving.db.changes.subscribe(() => this.#verify()),
    ];
  }

  /** The game's name on the shelf, if it is there. */
  get name(): string | undefined {
    return this.#claim.name;
  }

  /** Whose game it is: the player at its first open. */
  get playerId(): string {
    return this.#claim.playerId;
  }

  /** The game as it stands here, for a backup while it cannot be written. */
  forBackup(): BackupGame {
    const { name, playerId } = this.#claim;
    const game = this.#session.disclose('file');
    return this.#session.game.over
      ? { type: 'record', playerId, finishedAt: this.#finishedAt, game }
      : { type: 'save', name, playerId, savedAt: Date.now(), game };
  }

  get game(): GameView {
    return this.#session.game;
  }

  /** Resolves once all that has been played so far is written, or has failed to be. */
  settled(): Promise<void> {
    return this.#lastWrite;
  }

  async shelve(name: string): Promise<void> {
    this.#session.pause();
    await this.#relabel({ name });
  }

  unshelve(): void {
    this.#claim = { ...this.#claim, name: undefined };
  }

  /** For when the game leaves the screen. If it has no name and no result, nothing is kept. */
  close(): void {
    for (const stop of this.#stops) stop();
    this.#onScreen = false;
    if (this.#session.game.over) return;
    if (this.name !== undefined) {
      this.#write();
    } else {
      this.#saving.unsaved.delete(this);
      if (this.#sent) discardSave(this.#db, this.#claim).catch(this.#db.reportFault);
    }
  }

  retry(): void {
    this.#await(async () => {
      if ((await checkClaim(this.#db, this.#claim)) === 'taken') return 'taken';
      if (!this.#saving.unsaved.delete(this)) return 'held';
      this.#sent = undefined;
      return this.#send();
    });
  }

  #followPlayer(playerId: string): void {
    if (playerId !== this.playerId && !this.#session.game.started && this.state.value === 'playing')
      this.#relabel({ playerId }).catch(this.#db.reportFault);
  }

  async #relabel(label: Partial<Label>): Promise<void> {
    this.#claim = { ...this.#claim, ...label };
    this.#write();
    if (this.#sent) await labelSave(this.#db, this.#claim.id, label);
  }

  #write(): void {
    if (this.#session.game.over) this.#finishedAt ??= Date.now();
    const { layout, log } = this.#session.referee.recordToStore;
    const worthKeeping = this.#sent ?? layout ?? this.name ?? log.find(isMove);
    if (worthKeeping && this.state.value === 'playing' && !this.#saving.unsaved.has(this))
      this.#await(() => this.#send());
  }

  /** Sends only what is new, so that a move costs the same in any game. */
  async #send(): Promise<ClaimStatus> {
    const { game, track, referee } = this.#session;
    const { header, layout, log } = referee.recordToStore;
    const sent = this.#sent;
    const from = sent?.entries ?? 0;
    const part = {
      header: from > 0 && header === sent?.header ? undefined : header,
      layout: from > 0 && layout === sent?.layout ? undefined : layout,
      log: log.slice(from),
      track: track.slice(sent?.samples ?? 0),
    };
    const news = !sent || part.log.length > 0 ? { from, part, isFirst: !sent } : undefined;
    if (news) this.#sent = this.#progress();

    const state = game.over ? 'over' : this.#onScreen ? 'playing' : 'shelved';
    const status = await extendSave(
      this.#db,
      this.#claim,
      { elapsedMs: this.#session.timeMs(), savedAt: this.#finishedAt ?? Date.now(), state },
      news,
    );
    if (status === 'held' && !this.#saving.unsaved.has(this)) this.#recover();
    return status === 'held' && state === 'over' ? this.#file() : status;
  }

  async #file(): Promise<ClaimStatus> {
    const { referee, track } = this.#session;
    const record = referee.recordToStore;
    const status = await this.#saving.file(this.#claim, record, track, this.#finishedAt!);
    if (status === 'gone') return status;
    // If another tab has taken a finished game, it is to file this same result.
    this.state.value = 'filed';
    return 'held';
  }

  #verify(): void {
    const watching = this.#sent && this.state.value === 'playing' && !this.#session.game.over;
    if (!watching || this.#saving.unsaved.has(this)) return;
    const claim = this.#claim;
    this.#await(async () => {
      const [status, label] = await Promise.all([
        checkClaim(this.#db, claim),
        readLabel(this.#db, claim),
      ]);
      if (status === 'held' && this.#claim === claim) this.#claim = { ...claim, ...label };
      return status;
    });
  }

  #recover(): void {
    if (this.#db.fault.value === undefined) return;
    this.#db.fault.value = undefined;
    for (const autosave of this.#saving.unsaved) autosave.retry();
  }

  #await(work: () => Promise<ClaimStatus>): void {
    const working = work().then(
      (status) => {
        if (status === 'taken' && this.state.value === 'playing') this.#yield();
        if (status !== 'gone') return;
        this.#saving.unsaved.add(this);
        this.#db.fault.value ??= 'cleared';
      },
      (error: unknown) => {
        this.#saving.unsaved.add(this);
        this.#db.reportFault(error);
      },
    );
    this.#lastWrite = this.#lastWrite.then(() => working);
  }

  #yield(): void {
    this.#saving.unsaved.delete(this);
    this.state.value = 'taken';
    this.#session.pause();
  }

  #progress(): Sent {
    const { header, layout, log } = this.#session.referee.recordToStore;
    return { header, layout, entries: log.length, samples: this.#session.track.length };
  }
}
