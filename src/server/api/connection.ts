import type { WebSocket } from 'ws';
import type * as v from 'valibot';
import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import { MEMBER_MESSAGE, NOT_A_MEMBER, type ClubMessage } from '../../club/socket.ts';
import type { Caller } from '../holders.ts';
import type { Services } from '../services.ts';
import type { Gate } from './gate.ts';
import { checkInput, failureOf, parseObject } from './json.ts';
import type { RoomFeeds, Watcher } from './room-feeds.ts';

type Received = v.InferOutput<typeof MEMBER_MESSAGE>;

/** The standard's codes for closing. */
const [RESTARTING, TRY_LATER] = [1012, 1013];
const HELLO_MS = 10_000;
/** A socket that takes its messages more slowly than they come is dropped. Its page reconnects. */
const MOST_UNSENT_BYTES = 4_000_000;

export interface SocketServices {
  readonly services: Services;
  readonly gate: Gate;
  readonly feeds: RoomFeeds;
  /** Refuses a member who has too many sockets already. */
  readonly admit: (caller: Caller) => void;
}

/** One socket. It handles each message only after the one before, so moves keep their order. */
export class Connection implements Watcher {
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #shared: SocketServices;
  #caller: Caller | undefined;
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;
  #isClosing = false;
  #isAlive = true;
  #unwatch: (() => void) | undefined;

  constructor(socket: WebSocket, address: string, shared: SocketServices) {
    this.#socket = socket;
    this.#address = address;
    this.#shared = shared;
    const deadline = setTimeout(() => this.#caller ?? socket.terminate(), HELLO_MS);
    socket.on('message', (data: Buffer) => this.#receive(data.toString()));
    socket.on('pong', () => (this.#isAlive = true));
    // The library closes a socket that breaks the protocol or the limit of size.
    socket.on('error', () => undefined);
    socket.once('close', () => {
      clearTimeout(deadline);
      this.#inTurn(() => this.#watch(null));
    });
  }

  get member(): string | undefined {
    return this.#caller?.id;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  sendText(text: string): void {
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
    else this.#socket.send(text);
  }

  /** Drops a socket that has not answered since the last call, as a sleeping phone's does not. */
  checkAlive(): void {
    if (this.#isAlive) this.#socket.ping();
    else this.#socket.terminate();
    this.#isAlive = false;
  }

  /** Closes it if its token is no longer good, before it is served again. */
  checkToken(): void {
    this.#inTurn(async () => {
      try {
        const caller = this.#caller;
        const isGood = !caller || (await this.#shared.services.holders.current(caller.tokenHash));
        if (!isGood) this.#socket.close(NOT_A_MEMBER);
      } catch {
        this.#socket.close(TRY_LATER);
      }
    });
  }

  /** Answers what has come already, and takes no more. */
  finish(code = RESTARTING): Promise<void> {
    this.#isClosing = true;
    this.#inTurn(() => this.#socket.close(code));
    return this.#last;
  }

  #inTurn(job: () => void | Promise<void>): void {
    this.#last = this.#last.then(job);
  }

  #send(message: ClubMessage): void {
    this.sendText(JSON.stringify(message));
  }

  #receive(text: string): void {
    if (this.#isClosing) return;
    if (++this.#waiting > CLUB_LIMITS.unansweredMessages) {
      this.#send({ type: 'refused', error: failureOf(new Refusal('too-fast')) });
      void this.finish(TRY_LATER);
      return;
    }
    const arrivedAt = this.#shared.services.context.now();
    this.#inTurn(async () => {
      if (this.isOpen) await this.#answer(text, arrivedAt);
      this.#waiting--;
    });
  }

  async #answer(text: string, arrivedAt: number): Promise<void> {
    const { gate } = this.#shared;
    let received: Received | undefined;
    try {
      try {
        received = checkInput(MEMBER_MESSAGE, parseObject(text));
      } finally {
        // It is counted even if it cannot be read.
        if (this.#caller) await gate.countMember(this.#caller);
      }
      await (this.#caller ? this.#serve(this.#caller, received, arrivedAt) : this.#greet(received));
    } catch (error) {
      const refusal = gate.refusalFor(error, received?.type ?? 'message');
      const move = received?.type === 'move' && { game: received.game, number: received.number };
      this.#send({ type: 'refused', ...move, error: failureOf(refusal) });
      if (!this.#caller) this.#socket.close(refusal.status === 401 ? NOT_A_MEMBER : TRY_LATER);
    }
  }

  async #greet(received: Received): Promise<void> {
    const { gate, admit, services } = this.#shared;
    const token = received.type === 'hello' ? received.token : undefined;
    const caller = await gate.identify(token, this.#address, 'current');
    await gate.countMember(caller);
    await gate.uncountStranger(this.#address);
    admit(caller);
    const { id, name, isHost } = (this.#caller = caller);
    this.#send({ type: 'welcome', member: { id, name, isHost }, now: services.context.now() });
  }

  async #serve(caller: Caller, received: Received, arrivedAt: number): Promise<void> {
    const { games, holders, context } = this.#shared.services;
    // The event that revokes a token is lost if its process dies in the same moment.
    if (!(await holders.recent(caller.tokenHash))) this.#socket.close(NOT_A_MEMBER);
    else if (received.type === 'move') {
      const { game, number } = received;
      const answer = await games.move(caller, received, arrivedAt);
      this.#send({ type: 'moved', game, number, ...answer });
    } else if (received.type === 'watch') this.#watch(received.room);
    else if (received.type === 'ping') this.#send({ type: 'pong', now: context.now() });
    else throw new Refusal('bad-request', { field: 'type' });
  }

  #watch(room: string | null): void {
    this.#unwatch?.();
    this.#unwatch = room === null ? undefined : this.#shared.feeds.watch(room, this);
  }
}
