// A club's API as tests and benchmarks use it.

import { once } from 'node:events';
import { WebSocket } from 'ws';
import { requestFor } from '../../src/club/routes.ts';
import { SOCKET_PATH } from '../../src/club/socket.ts';

/** Asks for a route of `ROUTES` by its name. A refusal is thrown, with its `status` and `code`. */
export async function callClub(url, name, input = {}, token) {
  const { url: path, ...request } = requestFor(name, input);
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(url + path, { ...request, headers });
  const answer = await response.json();
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error.message), answer.error, { status: response.status });
}

/** A member's device, which talks to the process at `url`. */
export function deviceAt(url, { id, token }) {
  return {
    ...{ id, token, url },
    call: (name, input) => callClub(url, name, input, token),
    at: (other) => deviceAt(other, { id, token }),
    async connect() {
      const socket = await openSocket(url);
      socket.say({ type: 'hello', token });
      await socket.next('welcome');
      return socket;
    },
  };
}

export async function joinClub(url, name, more = {}) {
  return deviceAt(url, await callClub(url, 'join', { name, ...more }));
}

export async function openSocket(url, options) {
  const socket = new WebSocket(url + SOCKET_PATH, options);
  const unread = [];
  let wake = () => {};
  socket.on('message', (data) => wake(unread.push(JSON.parse(data))));
  socket.on('error', () => {}).on('close', () => wake());
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return {
    ...{ socket, unread, closed },
    say: (message) => socket.send(JSON.stringify(message)),
    /** The next message of one of `types` that is wanted. Those before it are dropped. */
    async next(types, isWanted = () => true) {
      for (;;) {
        const message = unread.shift();
        if (message && [types].flat().includes(message.type) && isWanted(message)) return message;
        if (message) continue;
        if (socket.readyState === socket.CLOSED) throw new Error(`Closed before "${types}" came.`);
        await new Promise((resolve) => (wake = resolve));
      }
    },
  };
}
