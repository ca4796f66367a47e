import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import { SOCKET_PATH, type ClubMessage, type Topic } from '../../club/socket.ts';
import { checkRoomFor } from '../context.ts';
import type { Services } from '../services.ts';
import { Connection, type SocketServices } from './connection.ts';
import type { Gate } from './gate.ts';
import { failureOf } from './json.ts';
import { RoomFeeds } from './room-feeds.ts';

const TOPICS = ['members', 'scores', 'rooms'] as const;
/** Often enough, too, to keep a proxy from closing a quiet socket. */
const HEARTBEAT_MS = 25_000;
/** Every page that shows a topic asks for it again, so changes are announced together. */
const ANNOUNCE_MS = 1000;

/** All of this process's sockets. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: CLUB_LIMITS.messageBytes });
  readonly #shared: SocketServices;
  readonly #connections = new Set<Connection>();
  readonly #heartbeat: NodeJS.Timeout;
  /** The topics announced lately, with whether each has changed again since. */
  readonly #resting = new Map<Topic, boolean>();

  constructor(services: Services, gate: Gate) {
    const feeds = new RoomFeeds(services, gate);
    const admit: SocketServices['admit'] = ({ id }) => {
      checkRoomFor('sockets', this.#of(id).length);
    };
    this.#shared = { services, gate, feeds, admit };
    this.#heartbeat = setInterval(() => {
      for (const connection of this.#connections) connection.checkAlive();
    }, HEARTBEAT_MS).unref();
    services.context.events
      .on('topic', (topic) => this.#announce(topic))
      .on('revoked', (member) => {
        // One that is still saying hello may turn out to be theirs.
        for (const connection of [...this.#of(member), ...this.#of(undefined)])
          connection.checkToken();
      })
      .on('gap', () => {
        for (const connection of this.#connections) connection.checkToken();
        for (const topic of TOPICS) this.#announce(topic);
      });
  }

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const { gate } = this.#shared;
    const address = gate.addressOf(request);
    stream.on('error', () => undefined);
    try {
      if (request.url?.split('?')[0] !== `/${SOCKET_PATH}`) throw new Refusal('not-found');
      gate.checkOrigin(request.headers);
      await gate.countStranger(address);
    } catch (error) {
      refuseUpgrade(stream, gate.refusalFor(error, 'upgrade'));
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, address, this.#shared);
      this.#connections.add(connection);
      socket.once('close', () => this.#connections.delete(connection));
    });
  }

  /** Resolves once every message that had come is answered. */
  async finish(): Promise<void> {
    clearInterval(this.#heartbeat);
    this.#server.close();
    await Promise.all([...this.#connections].map((connection) => connection.finish()));
  }

  terminate(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }

  #of(member: string | undefined): Connection[] {
    return [...this.#connections].filter((each) => each.member === member && each.isOpen);
  }

  #announce(topic: Topic): void {
    const isResting = this.#resting.has(topic);
    this.#resting.set(topic, isResting);
    if (isResting) return;
    const text = JSON.stringify({ type: 'changed', topic } satisfies ClubMessage);
    for (const connection of this.#connections) if (connection.member) connection.sendText(text);
    setTimeout(() => {
      const changedAgain = this.#resting.get(topic);
      this.#resting.delete(topic);
      if (changedAgain) this.#announce(topic);
    }, ANNOUNCE_MS).unref();
  }
}

function refuseUpgrade(stream: Duplex, refusal: Refusal): void {
  const body = JSON.stringify({ error: failureOf(refusal) });
  const head = [
    `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]!}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}
