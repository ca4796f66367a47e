import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { callClub, joinClub } from '../../../test/club/client.ts';
import { newDatabase } from '../../../test/club/databases.ts';
import { onEachDatabase } from '../../../test/club/harness.ts';
import { startHost } from '../../../test/club/process.ts';
import { builtCommand } from '../../../test/command.ts';

const { folder, script, run } = builtCommand();

beforeAll(() => {
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'web', 'index.html'), '<title>Surefoot</title>');
});

async function host(flags, env) {
  const server = await startHost([script], flags, env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

onEachDatabase('surefoot host', (kind) => {
  test('keeps every answered move through kill -9, and answers what has come before it stops', async () => {
    const { database, drop } = await newDatabase(kind);
    onTestFinished(drop);
    const first = await host(['--database', database], { SUREFOOT_LOG: 'debug' });
    const ann = await joinClub(first.url, 'Ann');
    const { id: game } = await ann.call('newGame', { board: '30x16x99', deal: 'no-guess' });
    const moves = Array.from({ length: 120 }, (_, at) => {
      return { game, number: at + 1, kind: at ? 'mark' : 'open', cell: [at % 30, at % 16] };
    });
    /** Sends them all, and signals the server after the answer to one. */
    async function answersAround(server, number, signal) {
      const socket = await ann.at(server.url).connect();
      const answers = [];
      socket.socket.on('message', (data) => answers.push(JSON.parse(data)));
      for (const move of moves) socket.say({ type: 'move', ...move });
      await socket.next('moved', (answer) => answer.number === number);
      const [status, code] = await Promise.all([server.stop(signal), socket.closed]);
      return { status, code, answers: answers.filter(({ type }) => type !== 'changed') };
    }

    const killed = await answersAround(first, 30, 'SIGKILL');
    const second = await host(['--database', database]);
    const stored = await ann.at(second.url).call('game', { game });
    expect(stored.moves).toBeGreaterThanOrEqual(killed.answers.length);

    const stopped = await answersAround(second, 100, 'SIGTERM');
    expect(stopped).toMatchObject({ status: 0, code: 1012 });
    expect(stopped.answers.map(({ type, number }) => [type, number])).toEqual(
      moves.map(({ number }) => ['moved', number]),
    );
    expect(stopped.answers.slice(0, killed.answers.length)).toEqual(killed.answers);

    const log = second.printed.stderr.trim().split('\n');
    expect(log.map((line) => JSON.parse(line).msg)).toEqual(['started', 'stopping', 'stopped']);
    const password = URL.canParse(database) && new URL(database).password;
    for (const secret of [ann.token, password].filter(Boolean)) {
      expect(JSON.stringify([first.printed, second.printed])).not.toContain(secret);
    }
  });
});

test('it prints a join link, a QR code and a host’s link, and keeps its file in the data folder', async () => {
  const home = { HOME: folder, XDG_DATA_HOME: folder, LOCALAPPDATA: folder };
  const { url, printed } = await host(['--public-url', 'https://school.example/mines'], home);
  const secretOf = (kind) =>
    printed.stdout.split(`https://school.example/mines/#/club?${kind}=`)[1].split('\n')[0];
  expect(printed.stdout).toMatch(/([█▀▄ ]{30,}\n){15}/);
  await joinClub(url, 'Ann', { invitation: secretOf('invitation') });
  const bo = await joinClub(url, 'Bo', { hostKey: secretOf('host') });
  expect((await bo.call('me')).isHost).toBe(true);
  expect(await callClub(url, 'health')).toEqual({ status: 'ok' });
  expect(await (await fetch(url)).text()).toContain('name="surefoot-club"');

  const [, file] = /Database: (.*)/.exec(printed.stdout);
  expect(file.startsWith(folder)).toBe(true);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
});

test('a file that is not a database gets one clear message', () => {
  const { status, stdout, stderr } = run([
    'host',
    '--no-open',
    '--port',
    '0',
    '--database',
    'web/index.html',
  ]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^.*index\.html cannot be used: file is not a database.*\n$/);
});
