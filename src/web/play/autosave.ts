import { effect, signal, untracked } from '@preact/signals';
import { isMove, type GameRecord } from '../../core/record.ts';
import { settings } from '../settings/settings.ts';
import { changes } from '../storage/changes.ts';
import { database } from '../storage/database.ts';
import { randomId } from '../storage/random-id.ts';
import {
  checkClaim,
  discardSave,
  extendSave,
  finishSave,
  nameSave,
  type Claim,
  type ClaimStatus,
} from '../storage/saves.ts';
import { reportTrouble, trouble } from '../storage/trouble.ts';
import type { Session } from './session.ts';

const CLOCK_INTERVAL_MS = 250;

/** How much of a game has been sent to the database. */
interface Sent extends Omit<GameRecord, 'log'> {
  readonly entries: number;
  readonly samples: number;
}

/** Games that could not be written. They are kept here, even once replaced, until they can be. */
const unsaved = new Set<Autosave>();

export function retrySaving(): void {
  for (const autosave of unsaved) autosave.retry();
  // With no game waiting, all there is to find out is whether the database opens.
  if (unsaved.size === 0) database().then(() => (trouble.value = undefined), reportTrouble);
}

/** Writes a session to the database as it is played, and files its result. */
export class Autosave {
  /** `taken`: another tab has the game now. `filed`: its result is in the history. */
  readonly state = signal<'playing' | 'taken' | 'filed'>('playing');

  readonly #session: Session;
  readonly #stops: (() => void)[];
  #claim: Claim;
  #sent: Sent | undefined;
  #onScreen = true;
  #lastWrite: Promise<void> = Promise.resolve();

  /** With a `claim`, the session's game is in the database already. */
  constructor(session: Session, claim?: Claim) {
    this.#session = session;
    this.#claim = claim ?? { id: session.game.record.header.id, lease: randomId() };
    if (claim) this.#sent = this.#progress();
    this.#stops = [
      effect(() => {
        const timer = session.running
          ? setInterval(() => this.#write(), CLOCK_INTERVAL_MS)
          : undefined;
        untracked(() => this.#write());
        return () => clearInterval(timer);
      }),
      changes.subscribe(() => this.#verify()),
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
    await nameSave(this.#claim.id, name);
  }

  /** For when the game leaves the screen. If it has no name and no result, nothing is kept. */
  close(): void {
    for (const stop of this.#stops) stop();
    this.#onScreen = false;
    if (this.#session.game.over) return;
    if (this.name !== undefined) {
      this.#write();
    } else {
      unsaved.delete(this);
      if (this.#sent) discardSave(this.#claim).catch(reportTrouble);
    }
  }

  retry(): void {
    this.#await(async () => {
      if ((await checkClaim(this.#claim)) === 'taken') return 'taken';
      if (!unsaved.delete(this)) return 'held';
      this.#sent = undefined;
      return this.#send();
    });
  }

  #write(): void {
    const { layout, log } = this.#session.game.record;
    const worthKeeping = this.#sent ?? layout ?? this.name ?? log.find(isMove);
    if (worthKeeping && this.state.value === 'playing' && !unsaved.has(this))
      this.#await(() => this.#send());
  }

  /** Sends only what is new, so that a move costs the same in any game. */
  async #send(): Promise<ClaimStatus> {
    const { game, track } = this.#session;
    const { header, layout, log } = game.record;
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
    const standing = await extendSave(
      this.#claim,
      { elapsedMs: this.#session.timeMs(), savedAt: Date.now(), state },
      news,
    );
    if (standing === 'held' && !unsaved.has(this)) this.#recover();
    return standing === 'held' && state === 'over' ? this.#file() : standing;
  }

  async #file(): Promise<ClaimStatus> {
    const { game, track } = this.#session;
    const standing = await finishSave(this.#claim, {
      game,
      track,
      playerId: settings.value.playerId,
    });
    if (standing === 'held') this.state.value = 'filed';
    return standing;
  }

  #verify(): void {
    const watching = this.#sent && this.state.value === 'playing' && !this.#session.game.over;
    if (watching && !unsaved.has(this)) this.#await(() => checkClaim(this.#claim));
  }

  #recover(): void {
    if (trouble.value === undefined) return;
    trouble.value = undefined;
    for (const autosave of unsaved) autosave.retry();
  }

  #await(work: () => Promise<ClaimStatus>): void {
    const working = work().then(
      (standing) => {
        if (standing === 'taken' && this.state.value === 'playing') this.#yield();
        if (standing !== 'gone') return;
        unsaved.add(this);
        trouble.value ??= 'cleared';
      },
      (error: unknown) => {
        unsaved.add(this);
        reportTrouble(error);
      },
    );
    this.#lastWrite = this.#lastWrite.then(() => working);
  }

  #yield(): void {
    unsaved.delete(this);
    this.state.value = 'taken';
    this.#session.pause();
  }

  #progress(): Sent {
    const { header, layout, log } = this.#session.game.record;
    return { header, layout, entries: log.length, samples: this.#session.track.length };
  }
}
