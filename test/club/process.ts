// A server in a process of its own, as its users run it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs Node with `args`, and waits until it has printed its URL and whatever `ready` matches. */
export async function startServer(args, { ready = /\n/, env } = {}) {
  const stdio = ['ignore', 'pipe', 'pipe', 'ipc'];
  const child = spawn(process.execPath, args, { stdio, env: { ...process.env, ...env } });
  const printed = { stdout: '', stderr: '' };
  const ended = once(child, 'close').then(([status]) => status);
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (data) => (printed.stderr += data));
    child.stdout.on('data', (data) => ready.test((printed.stdout += data)) && resolve());
    ended.then((status) => reject(new Error(`It ended with ${status}: ${printed.stderr}`)));
  });
  return {
    ...{ child, printed },
    url: /http:\S+/.exec(printed.stdout)[0],
    /** Gives the status with which it ended. */
    stop: (signal = 'SIGTERM') => (child.kill(signal), ended),
  };
}

/** `surefoot host` on a free port. `command` is what Node takes to run `surefoot`. */
export function startHost(command, flags, env) {
  const args = [...command, 'host', '--no-open', '--port', '0', ...flags];
  return startServer(args, { ready: /Ctrl\+C/, env });
}
