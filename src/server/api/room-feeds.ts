import type { Room } from '../../club/answers.ts';
import type { ClubMessage } from '../../club/socket.ts';
import type { Services } from '../services.ts';
import type { Gate } from './gate.ts';

export interface Watcher {
  sendText(text: string): void;
}

/** However fast its racers move, a room is read and sent no more often than this. */
const SOONEST_MS = 200;
/** It is read this often even with no event, which a process that died may not have sent. */
const LATEST_MS = 2000;

/** Keeps the watchers of one room up to date. */
class RoomFeed {
  /** With the room as each was last sent it, apart from the progress. */
  readonly watchers = new Map<Watcher, string | undefined>();
  readonly #read: () => Promise<Room | undefined>;
  readonly #id: string;
  readonly #now: () => number;
  #progress = '';
  #timer: NodeJS.Timeout | undefined;
  #isResting = false;
  #isStale = false;

  constructor(id: string, read: () => Promise<Room | undefined>, now: () => number) {
    this.#id = id;
    this.#read = read;
    this.#now = now;
  }

  refresh(): void {
    this.#isStale = true;
    if (!this.#isResting && this.watchers.size > 0) void this.#send();
  }

  async #send(): Promise<void> {
    clearTimeout(this.#timer);
    [this.#isResting, this.#isStale] = [true, false];
    let waitMs = LATEST_MS;
    try {
      const room = await this.#read();
      this.#tell(room ?? null);
      if (room?.round?.phase === 'countdown')
        waitMs = Math.min(waitMs, room.round.startsAt - this.#now());
    } catch {
      // It is logged, and the watchers keep what they have until the next reading.
    }
    this.#timer = setTimeout(() => this.refresh(), waitMs).unref();
    setTimeout(
      () => {
        this.#isResting = false;
        if (this.#isStale) this.refresh();
      },
      Math.min(waitMs, SOONEST_MS),
    ).unref();
  }

  #tell(room: Room | null): void {
    const text = (message: ClubMessage): string => JSON.stringify(message);
    const round = room?.round;
    const state = JSON.stringify(room, (key, value: unknown) => (key === 'opened' ? 0 : value));
    const whole = text({ type: 'room', id: this.#id, room, now: this.#now() });
    const progress = round
      ? text({
          type: 'progress',
          round: round.id,
          opened: round.racers.map(({ opened }) => opened),
        })
      : '';
    for (const [watcher, known] of this.watchers) {
      if (known !== state) watcher.sendText(whole);
      else if (progress !== this.#progress) watcher.sendText(progress);
      this.watchers.set(watcher, state);
    }
    this.#progress = progress;
  }
}

/** The rooms that this process's sockets watch. */
export class RoomFeeds {
  readonly #services: Services;
  readonly #gate: Gate;
  readonly #feeds = new Map<string, RoomFeed>();

  constructor(services: Services, gate: Gate) {
    this.#services = services;
    this.#gate = gate;
    services.context.events.on('room', (id) => this.#feeds.get(id)?.refresh());
  }

  /** Returns a way to stop. */
  watch(id: string, watcher: Watcher): () => void {
    const { roomViews, context } = this.#services;
    const read = (): Promise<Room | undefined> =>
      roomViews.room(id).catch((error: unknown) => {
        throw this.#gate.refusalFor(error, 'watch');
      });
    const feed = this.#feeds.get(id) ?? new RoomFeed(id, read, context.now);
    this.#feeds.set(id, feed);
    feed.watchers.set(watcher, undefined);
    feed.refresh();
    return () => {
      feed.watchers.delete(watcher);
      if (feed.watchers.size === 0) this.#feeds.delete(id);
    };
  }
}
