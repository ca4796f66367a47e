import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { WebSocketServer } from 'ws';

/** The club's HTTP framework and WebSocket library, doing nothing but read JSON and send it back. */
export function serveEcho() {
  const app = new Hono().post('*', async (exchange) => exchange.json(await exchange.req.json()));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
    console.log(`http://127.0.0.1:${port}/`),
  );
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => socket.send(JSON.stringify(JSON.parse(data)))),
  );
}
