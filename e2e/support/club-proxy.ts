import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { hostClub } from './club.ts';

/** A new key and its self-signed certificate, in one text. */
function makeCertificate() {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout -';
  return execFileSync('openssl', `req -x509 -subj /CN=club.test ${key}`.split(' '), {
    stdio: 'pipe',
  });
}

/**
 * A club behind a proxy that serves it under `prefix`, and holds each of a socket's messages back by
 * `delayMs`. Its public name is `club.test`, which the browser must map to this machine.
 */
export async function hostBehindProxy(scheme, prefix) {
  const inside = (url) => url.slice(prefix.length - 1);
  const sockets = new Set();
  let held;
  const pem = scheme === 'https' && makeCertificate();
  const server = pem ? createSecureServer({ key: pem, cert: pem }) : createServer();
  server.on('request', (request, response) => {
    const { url, method, headers } = request;
    if (!url.startsWith(prefix)) return response.writeHead(404).end();
    const onward = forward({
      host: '127.0.0.1',
      port: club.port,
      path: inside(url),
      method,
      headers,
    });
    onward.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on('error', () => response.writeHead(502).end('Bad gateway'));
    request.pipe(onward);
  });
  server.on('upgrade', ({ url, headers }, browser) => {
    if (proxied.isDown) return browser.destroy();
    const onward = connect(club.port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    onward.write([`GET ${inside(url)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    relay(browser, onward);
    relay(onward, browser);
  });
  function relay(from, to) {
    let last = Promise.resolve();
    const later = (act) =>
      (last = Promise.all([last, held, setTimeout(proxied.delayMs)]).then(act));
    sockets.add(from);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.destroy()));
    from.on('error', () => {});
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const club = await hostClub([
    '--public-url',
    `${scheme}://club.test:${server.address().port}${prefix}`,
  ]);
  const proxied = {
    ...club,
    publicUrl: club.joinLink.split('#')[0],
    delayMs: 0,
    /** While this is set, no socket gets through. */
    isDown: false,
    /** Stops the sockets, and returns the way to let them go on. */
    hold() {
      let release;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },
    /** Breaks every socket, and loses what was on its way. */
    cut: () => sockets.forEach((socket) => socket.destroy()),
    async stop() {
      proxied.cut();
      server.closeAllConnections();
      server.close();
      await club.stop();
    },
  };
  return proxied;
}
