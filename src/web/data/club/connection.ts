import { signal } from '@preact/signals';
import ReconnectingSocket from 'partysocket/ws';
import {
  NOT_A_MEMBER,
  SOCKET_PATH,
  type ClubMessage,
  type MemberMessage,
} from '../../../club/socket.ts';

const PING_MS = 5000;
/** A socket that a phone has slept on can look open for minutes, so silence counts as a break. */
const PATIENCE_MS = 4000;

/** A member's socket, which comes back by itself. Each return is heard as a `welcome`. */
export class Connection {
  readonly state = signal<'connecting' | 'online' | 'offline' | 'shut-out'>('connecting');

  readonly #socket: ReconnectingSocket;
  readonly #listeners = new Set<(message: ClubMessage) => void>();
  readonly #life = new AbortController();
  /** What the server's clock is ahead of this device's. */
  #aheadMs = 0;
  #pingedAt = 0;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(token: string) {
    const address = new URL(SOCKET_PATH, location.href).href.replace(/^http/, 'ws');
    const socket = (this.#socket = new ReconnectingSocket(address, null, {
      // Spread out, so that a whole class does not return in the same instant.
      minReconnectionDelay: 300 + Math.random() * 700,
      maxReconnectionDelay: 4000,
      maxEnqueuedMessages: 0,
    }));
    socket.onopen = () => this.#ask({ type: 'hello', token });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data as string) as ClubMessage);
    socket.onclose = ({ code }) => this.#noteClosing(code);

    const { signal: life } = this.#life;
    const pinging = setInterval(() => this.#ping(), PING_MS);
    life.addEventListener('abort', () => clearInterval(pinging));
    document.addEventListener('visibilitychange', () => this.#wake(), { signal: life });
    addEventListener('online', () => this.#wake(), { signal: life });
  }

  /** Unix milliseconds on the server's clock. */
  now(): number {
    return Date.now() + this.#aheadMs;
  }

  /** It is dropped unless the socket is online. The sender repeats it at the next `welcome`. */
  send(message: MemberMessage): void {
    if (this.state.peek() === 'online') this.#socket.send(JSON.stringify(message));
  }

  /** Returns the way to stop. */
  listen(listener: (message: ClubMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#life.abort();
    clearTimeout(this.#silence);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #hear(message: ClubMessage): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (message.type === 'welcome' || message.type === 'pong') {
      this.#aheadMs = message.now - (this.#pingedAt + Date.now()) / 2;
      this.state.value = 'online';
    }
    for (const listener of this.#listeners) listener(message);
  }

  #noteClosing(code: number): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (code === NOT_A_MEMBER) this.close();
    this.state.value = code === NOT_A_MEMBER ? 'shut-out' : 'offline';
  }

  #wake(): void {
    if (document.hidden) return;
    if (this.state.peek() === 'offline') this.#socket.reconnect();
    else this.#ping();
  }

  #ping(): void {
    if (this.state.peek() === 'online' && !this.#silence) this.#ask({ type: 'ping' });
  }

  /** For a message whose answer tells the server's time. */
  #ask(message: MemberMessage): void {
    this.#pingedAt = Date.now();
    this.#silence = setTimeout(() => this.#socket.reconnect(), PATIENCE_MS);
    this.#socket.send(JSON.stringify(message));
  }
}
