// Runs a command with a throwaway PostgreSQL on loopback, whose URL is in SUREFOOT_POSTGRES:
// `node scripts/with-postgres.js npm test`. If that is set already, it is used instead.

import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Debian keeps each version's programs here, and off the PATH. */
const VERSIONS = '/usr/lib/postgresql';
const [latest] = existsSync(VERSIONS) ? readdirSync(VERSIONS).sort((a, b) => +b - +a) : [];

/** @param {string} name */
const program = (name) => (latest ? join(VERSIONS, latest, 'bin', name) : name);

function runCommand() {
  const [command = '', ...args] = process.argv.slice(2);
  process.exitCode = spawnSync(command, args, { stdio: 'inherit' }).status ?? 1;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  /** @param {string} flag */
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function runWithCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const [user, port, password] = [owner(), await freePort(), randomBytes(12).toString('hex')];
  /** @type {(name: string, ...args: string[]) => unknown} */
  const run = (name, ...args) =>
    execFileSync(program(name), ['-D', data, ...args], { ...user, cwd: folder });
  writeFileSync(passwordFile, password, { mode: 0o644 });
  if (user) chownSync(folder, user.uid, user.gid);
  // Ctrl+C ends the command, and this goes on to clear up.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  try {
    run('initdb', '-U', 'postgres', '-A', 'password', '--pwfile', passwordFile, '-E', 'UTF8', '-N');
    const settings = `-h 127.0.0.1 -p ${port} -k "" -c max_connections=200`;
    run('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', settings);
    process.env.SUREFOOT_POSTGRES = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
    runCommand();
    run('pg_ctl', 'stop', '-m', 'immediate');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.env.SUREFOOT_POSTGRES) runCommand();
else if (spawnSync(program('initdb'), ['--version']).status === 0) await runWithCluster();
else {
  console.error('No PostgreSQL was found, so what needs it is skipped.');
  runCommand();
}
