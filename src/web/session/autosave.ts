import { effect, signal, untracked } from '@preact/signals';
import { GameState } from '../../core/game-state.ts';
import { isMove, type GameRecord } from '../../core/record.ts';
import type { Database } from '../data/storage/database.ts';
import {
  checkClaim,
  discardSave,
  extendSave,
  finishSave,
  nameSave,
  type Claim,
  type ClaimStatus,
} from '../data/storage/saves.ts';
import { randomId } from '../platform/random-id.ts';
import type { Session } from './session.ts';

const CLOCK_INTERVAL_MS = 250;

/** How much of a game has been sent to the database. */
interface Sent extends Omit<GameRecord, 'log'> {
  readonly entries: number;
  readonly samples: number;
}

/** What the autosaves of a tab share. */
export class Saving {
  readonly db: Database;
  readonly playerId: () => string;
  /** Games that could not be written. They are kept here, even once replaced, until they can be. */
  readonly unsaved = new Set<Autosave>();

  constructor(db: Database, playerId: () => string) {
    this.db = db;
    this.playerId = playerId;
  }

  retry(): void {
    const { db, unsaved } = this;
    for (const autosave of unsaved) autosave.retry();
    // With no game waiting, all there is to find out is whether the database opens.
    if (unsaved.size === 0) db.open().then(() => (db.fault.value = undefined), db.reportFault);
  }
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
  #lastWrite: Promise<void> = Promise.resolve();

  /** With a `claim`, the session's game is in the database already. */
  constructor(saving: Saving, session: Session, claim?: Claim) {
    this.#saving = saving;
    this.#db = saving.db;
    this.#session = session;
    this.#claim = claim ?? { id: session.game.header.id, lease: randomId() };
    if (claim) this.#sent = this.#progress();
    this.#stops = [
      effect(() => {
        const timer = session.running
          ? setInterval(() => this.#write(), CLOCK_INTERVAL_MS)
          : undefined;
        untracked(() => this.#write());
        return () => clearInterval(timer);
      }),
      saving.db.changes.subscribe(() => this.#verify()),
    ];
  }

  /** The game's name on the shelf, if it is there. */
  get name(): string | undefined {
    return this.#claim.name;
  }

  /** Resolves once all that has been played so far is written, or has failed to be. */
  settled(): Promise<void> {
    return this.#lastWrite;
  }

  async shelve(name: string): Promise<void> {
    this.#claim = { ...this.#claim, name };
    this.#session.pause();
    this.#write();
    await nameSave(this.#db, this.#claim.id, name);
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

  #write(): void {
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
      { elapsedMs: this.#session.timeMs(), savedAt: Date.now(), state },
      news,
    );
    if (status === 'held' && !this.#saving.unsaved.has(this)) this.#recover();
    return status === 'held' && state === 'over' ? this.#file() : status;
  }

  async #file(): Promise<ClaimStatus> {
    const { referee, track } = this.#session;
    const status = await finishSave(this.#db, this.#claim, {
      game: new GameState(referee.recordToStore),
      track,
      playerId: this.#saving.playerId(),
    });
    if (status === 'held') this.state.value = 'filed';
    return status;
  }

  #verify(): void {
    const watching = this.#sent && this.state.value === 'playing' && !this.#session.game.over;
    if (watching && !this.#saving.unsaved.has(this))
      this.#await(() => checkClaim(this.#db, this.#claim));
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
