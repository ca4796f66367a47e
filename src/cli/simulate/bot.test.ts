import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { builtCommand } from '../../../test/command.ts';

const { folder, run, script } = builtCommand();
const DEALS = 'simulate --board 9x9x10 --deal safe --seed tea'.split(' ');
const jsonLines = (lines) => lines.trim().split('\n').map(JSON.parse);

/** Opens the first covered cell twice over, and keeps all that it is told. */
const FIRST_CELL = `
  import { appendFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  for await (const line of createInterface({ input: process.stdin })) {
    appendFileSync('told.jsonl', line + '\\n');
    const at = JSON.parse(line).rows?.join('').indexOf('H');
    const cell = [at % 9, Math.floor(at / 9)];
    if (at !== undefined) console.log(JSON.stringify({ open: [cell, cell] }));
  }`;

it('referees a bot on Surefoot’s deals, and saves games whose reviews agree', () => {
  writeFileSync(join(folder, 'first.js'), FIRST_CELL);
  const games = [...DEALS, '--games', '8', '--from', '3', '--json'];
  const flags = [...games, '--bot', 'node first.js', '--threads', '2', '--save', 'kept'];
  const report = JSON.parse(run(flags).stdout);
  const { wins } = JSON.parse(run(games).stdout);
  expect(report).toMatchObject({ games: 8, surefootWins: wins, complete: true });
  expect(report.difference).toBe((report.wins - wins) / 8);
  expect(Object.values(report.losses).reduce((a, b) => a + b)).toBe(8 - report.wins);

  const told = jsonLines(readFileSync(join(folder, 'told.jsonl'), 'utf8'));
  expect(Object.keys(told[0])).toEqual(['game', 'width', 'height', 'mines', 'rows']);
  const ends = told.filter(({ outcome }) => outcome);
  expect(readdirSync(join(folder, 'kept')).sort()).toEqual(
    ends.map(({ game, outcome }) => `game-${game}-${outcome}.surefoot`).sort(),
  );
  expect(ends.map(({ game }) => game).sort((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);

  const moves = jsonLines(run(['review', 'kept', '--json']).stdout).flatMap((game) => game.moves);
  for (const [kind, count] of Object.entries(report.verdicts)) {
    expect(moves.filter(({ verdict }) => verdict === kind)).toHaveLength(count);
  }
  expect(run(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
});

it('holds a bot to the guess rule', () => {
  writeFileSync(join(folder, 'first.js'), FIRST_CELL);
  const flags = ['--games', '12', '--guesses', 'strict', '--threads', '1', '--json'];
  const { losses, verdicts } = JSON.parse(
    run([...DEALS, ...flags, '--bot', 'node first.js']).stdout,
  );
  expect(verdicts['forced-guess']).toBeGreaterThan(0);
  expect([losses['bad-luck'], losses['poor-guess']]).toEqual([0, 0]);
});

const hasPython = spawnSync('python3', ['--version']).status === 0;

it.skipIf(!hasPython)('runs the manual’s Python bot, with the manual’s result', () => {
  const manual = readFileSync('docs/bots.md', 'utf8');
  const [, source, words, shown] =
    /```python\n(.*?)```.*?\$ surefoot (.*?) --bot.*?\n(.*?)```/s.exec(manual);
  writeFileSync(join(folder, 'bot.py'), source);
  const { stdout } = run([...words.split(' '), '--bot', 'python3 bot.py', '--threads', '1']);
  const withoutSpeed = (lines) => lines.replace(/.*games a second/, '');
  expect(withoutSpeed(stdout)).toBe(withoutSpeed(shown));
});

describe.skipIf(process.platform === 'win32')('a bot that misbehaves', () => {
  /** Leaves a grandchild that ignores polite signals and holds the pipes, and tells both ids. */
  const withHelper = (bot) => `trap '' INT TERM HUP; sleep 600 & echo "ids $$ $!" >&2; ${bot}`;
  const flagsFor = (bot) => [...DEALS, '--games', '1', '--from', '7', '--bot', withHelper(bot)];

  function survivors(stderr) {
    const ids = /ids (\d+) (\d+)/.exec(stderr).slice(1);
    return execFileSync('ps', ['-Ao', 'pid=,stat='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([id, state]) => ids.includes(id) && !state.startsWith('Z'));
  }

  it.each([
    ['exit 3', 1, 'exited with status 3'],
    ['kill -KILL $$', 1, 'ended by SIGKILL'],
    ['yes', 1, 'not "y"'],
    ['cat /dev/zero', 1, 'longer than 101,296 characters'],
    [`echo '{"open": []}'`, 1, 'opens no cell'],
    [`echo '{"open": [[9, 0]]}'`, 1, '[9, 0] is not on the board'],
    [`yes '{"open": [[8, 8]]}'`, 2, '[8, 8] is already open'],
  ])('is named with its game and line, and ended: %s', (bot, line, cause) => {
    const { status, stdout, stderr } = run(flagsFor(bot));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`error: Game 7, line ${line} of the bot’s output: `);
    expect(stderr).toContain(cause);
    expect(survivors(stderr)).toEqual([]);
  });

  it('is timed out, and its flood of stderr cut off', () => {
    const { status, stderr } = run([...flagsFor('read turn; yes >&2'), '--timeout', '1']);
    expect([status, stderr.length < 70_000]).toEqual([1, true]);
    expect(stderr).toMatch(/Game 7, line 1 .* floods stderr.*\nerror: Game 7, line 1 .* in 1 s\./);
    expect(survivors(stderr)).toEqual([]);
  });

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('is ended on %s', async (signal, expected) => {
    const child = spawn(process.execPath, [script, ...flagsFor('wait'), '--json']);
    const [ids] = await once(child.stderr, 'data');
    child.kill(signal);
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    expect([status, JSON.parse(stdout).next]).toEqual([expected, 7]);
    expect(survivors(String(ids))).toEqual([]);
  });
});
