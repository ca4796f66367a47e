// An event says only what has changed. Its hearers read the rest from the database, so one that is
// lost, doubled or late does no harm.

import { EventEmitter } from 'node:events';
import type { Topic } from '../club/socket.ts';
import type { Store } from './database/store.ts';

interface EventMap {
  topic: [topic: Topic];
  room: [id: string];
  /** A member has lost a device, or all of them. */
  revoked: [member: string];
  /** Any events may have been missed. */
  gap: [];
}

type Told = Exclude<keyof EventMap, 'gap'>;

const GATHER_MS = 50;
/** What fits in one of PostgreSQL's notifications. */
const EVENTS_AT_ONCE = 200;

/** Carries events to this process at once, and to the club's others soon after. */
export class Events extends EventEmitter<EventMap> {
  readonly #store: Store;
  readonly #untold = new Set<string>();

  constructor(store: Store) {
    super();
    this.#store = store;
  }

  publish<Name extends Told>(name: Name, subject: EventMap[Name][0]): void {
    const event = `${name}:${subject}`;
    if (this.#untold.size === 0) setTimeout(() => this.flush(), GATHER_MS).unref();
    this.#untold.add(event);
    this.#hear(event);
  }

  listen(): Promise<void> {
    return this.#store.listen((text) => {
      if (text === undefined) this.emit('gap');
      else for (const event of text.split(' ')) this.#hear(event);
    });
  }

  flush(): void {
    const events = [...this.#untold];
    this.#untold.clear();
    while (events.length > 0) this.#store.tell(events.splice(0, EVENTS_AT_ONCE).join(' '));
  }

  #hear(event: string): void {
    const [name, subject] = event.split(':') as [Told, never];
    this.emit(name, subject);
  }
}
