import { signal, type Signal } from '@preact/signals';
import type { Member, Room } from '../../../club/answers.ts';
import type { ClubMessage, Topic } from '../../../club/socket.ts';
import type { Database } from '../storage/database.ts';
import { callClub, clubCauseOf, type Call } from './api.ts';
import { Connection } from './connection.ts';
import { fileClubGames } from './filing.ts';
import type { Key, Keyring } from './keyring.ts';

/** A game can also be released while nothing happens here, as when a daily closes. */
const FILING_MS = 5 * 60_000;

interface Watched {
  readonly id: string;
  /** Undefined until the club has answered, and null if there is no such room. */
  readonly room?: Room | null;
}

/** This tab's presence in the club, as one member. */
export class Membership {
  readonly token: string;
  readonly member: Signal<Member>;
  readonly connection: Connection;
  /** The room last visited. It is still followed from other screens, so that no start is missed. */
  readonly watched = signal<Watched | undefined>(undefined);
  /** Each counts the times that what was fetched on its topic became stale. */
  readonly changes: Record<Topic, Signal<number>> = {
    members: signal(0),
    scores: signal(0),
    rooms: signal(0),
  };

  readonly #db: Database;
  readonly #keyring: Keyring;
  readonly #filingTimer = setInterval(() => this.fileGames(), FILING_MS);
  #filing = Promise.resolve();

  constructor({ memberId, name, token }: Key, db: Database, keyring: Keyring) {
    this.token = token;
    this.member = signal({ id: memberId, name, isHost: false });
    this.#db = db;
    this.#keyring = keyring;
    this.connection = new Connection(token);
    this.connection.listen((message) => this.#hear(message));
  }

  readonly call: Call = (name, input) => callClub(name, input, this.token);

  watch(id: string): void {
    if (id === this.watched.peek()?.id) return;
    this.watched.value = { id };
    this.connection.send({ type: 'watch', room: id });
  }

  /** For a change made from here, which should show without waiting for the club to tell of it. */
  noteChange(topic: Topic): void {
    this.changes[topic].value = this.changes[topic].peek() + 1;
  }

  /** The club keeps the games, so whatever fails now is simply filed the next time. */
  fileGames(): void {
    const needs = { db: this.#db, keyring: this.#keyring, call: this.call };
    this.#filing = this.#filing
      .then(() => fileClubGames(needs, this.member.peek().id))
      .catch((error: unknown) => void clubCauseOf(error));
  }

  close(): void {
    clearInterval(this.#filingTimer);
    this.connection.close();
  }

  #hear(message: ClubMessage): void {
    if (message.type === 'welcome') this.#arrive(message.member);
    else if (message.type === 'room') this.#showRoom(message);
    else if (message.type === 'progress') this.#showProgress(message.round, message.opened);
    else if (message.type === 'changed') {
      this.noteChange(message.topic);
      if (message.topic === 'members')
        void this.call('me', {}).then((me) => this.#become(me), clubCauseOf);
    }
  }

  #arrive(member: Member): void {
    this.#become(member);
    const room = this.watched.peek()?.id;
    if (room) this.connection.send({ type: 'watch', room });
    for (const topic of Object.keys(this.changes) as Topic[]) this.noteChange(topic);
    this.fileGames();
  }

  #become(member: Member): void {
    const { id, name } = member;
    if (name !== this.member.peek().name) void this.#keyring.changeKey(id, { name });
    this.member.value = member;
  }

  #showRoom({ id, room }: Required<Watched>): void {
    const before = this.watched.peek();
    if (id !== before?.id) return;
    this.watched.value = { id, room };
    if (isUnderWay(before.room) && !isUnderWay(room)) this.fileGames();
  }

  #showProgress(roundId: string, opened: readonly number[]): void {
    const room = this.watched.peek()?.room;
    if (room?.round?.id !== roundId) return;
    const racers = room.round.racers.map((racer, index) => ({ ...racer, opened: opened[index]! }));
    this.watched.value = { id: room.id, room: { ...room, round: { ...room.round, racers } } };
  }
}

/** Whether a round is counting down or being raced. */
export function isUnderWay(room: Room | null | undefined): boolean {
  return (room?.round?.phase ?? 'closed') !== 'closed';
}
