import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requestFor } from '../../src/club/routes.ts';
import { BUILT_COMMAND, serve } from './command.ts';

/**
 * Runs `surefoot host` on a free port with a database of its own. A club on loopback answers only
 * to a loopback name: for any other, pass `--public-url` or `--host 0.0.0.0`.
 */
export async function hostClub(flags = [], command = BUILT_COMMAND) {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-club-'));
  const database = join(folder, 'club.sqlite');
  const start = (more) => serve(more, [...command, 'host', '--database', database]);
  let server = await start(flags);
  const { url, port, banner } = server;
  const [joinLink, hostLink] = banner.match(/http\S+#\/club\S*/g);
  const invitation = joinLink.split('invitation=')[1];

  /** Asks for a route of `ROUTES` by its name, and throws its refusal. */
  async function call(name, input = {}, token) {
    const { url: path, ...request } = requestFor(name, input);
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const answer = await (await fetch(url + path, { ...request, headers })).json();
    if (answer.error) throw Object.assign(new Error(answer.error.message), answer.error);
    return answer;
  }

  return {
    ...{ url, port, banner, database, joinLink, hostLink, call },
    async join(name) {
      const { id, token } = await call('join', { name, invitation });
      return { id, token, call: (route, input) => call(route, input, token) };
    },
    /** Ends the process, and starts another on the same port and database. */
    async restart(signal = 'SIGKILL') {
      await server.stop(signal);
      server = await start([...flags, '--port', port]);
    },
    async stop(signal) {
      const status = await server.stop(signal);
      rmSync(folder, { recursive: true, force: true });
      return status;
    },
  };
}
