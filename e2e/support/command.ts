import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT_COMMAND = [process.execPath, `${ROOT}dist/cli/main.js`];

/** Runs `surefoot play` on a free port, and resolves once it has printed its banner. */
export async function serve(flags = [], [program, ...args] = BUILT_COMMAND) {
  const child = spawn(program, [...args, '--no-open', '--port', '0', ...flags]);
  const exited = once(child, 'exit');
  let banner = '';
  child.stderr.on('data', (text) => (banner += text));
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => (banner += text).includes('Ctrl+C') && resolve());
    exited.then(() => reject(new Error(`surefoot did not start: ${banner}`)), reject);
  });
  const [url] = banner.match(/http:\S+/);
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, port: new URL(url).port, banner, stop };
}

/** Runs `use` with the port of a server of the test's own. */
export async function withServer(handle, use) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await use(server.address().port);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
