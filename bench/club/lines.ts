// A member's ways to a server. `fetch` costs more than a move does, so HTTP is Node's own client.

import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { WebSocket } from 'ws';
import { requestFor } from '../../src/club/routes.ts';
import { SOCKET_PATH } from '../../src/club/socket.ts';

const errorOf = (failure) => Object.assign(new Error(failure.message), failure);

export function httpLine(url, token) {
  const agent = new Agent({ keepAlive: true });
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  async function call(name, input) {
    const { url: path, method, body } = requestFor(name, input);
    const [response] = await once(
      request(url + path, { method, agent, headers }).end(body),
      'response',
    );
    let text = '';
    await once(
      response.on('data', (data) => (text += data)),
      'end',
    );
    const answer = JSON.parse(text);
    if (answer.error) throw errorOf(answer.error);
    return answer;
  }
  return { call, move: (move) => call('move', move), close: () => agent.destroy() };
}

/** As the page does it: moves on a socket, one at a time here, and all else over HTTP. */
export async function socketLine(url, token) {
  const http = httpLine(url, token);
  const socket = new WebSocket(url + SOCKET_PATH);
  let waiting;
  const ask = (message) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.send(JSON.stringify(message), (error) => error && reject(error));
    });
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.type === 'refused') waiting.reject(errorOf(message.error));
    else if (!['changed', 'room', 'progress'].includes(message.type)) waiting.resolve(message);
  });
  socket.on('error', () => {}).on('close', () => waiting?.reject(new Error('The socket closed.')));
  await once(socket, 'open');
  await ask({ type: 'hello', token });
  return {
    call: http.call,
    move: (move) => ask({ type: 'move', ...move }),
    watch: (room) => socket.send(JSON.stringify({ type: 'watch', room })),
    close: () => (socket.terminate(), http.close()),
  };
}
