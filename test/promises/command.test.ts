import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ANSWERS } from './answers.ts';
import { COMMAND, jsonLines, SAMPLES } from './package.ts';

const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
cpSync(SAMPLES, folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

function run(line, input) {
  const options = { cwd: folder, input, encoding: 'utf8' };
  return spawnSync(process.execPath, [COMMAND, ...line.split(' ')], options);
}

test.each(ANSWERS.commands)('surefoot $line', ({ line, input, printed }) => {
  const { status, stdout } = run(line, input);
  expect(jsonLines(stdout)).toMatchObject(printed);
  expect(status).toBe(0);
});

test('--version and --help answer', () => {
  expect(run('--version').stdout).toMatch(/^\d+\.\d+\.\d+/);
  const { stdout } = run('--help');
  for (const name of ['play', 'analyze', 'generate', 'inspect', 'convert', 'review', 'simulate']) {
    expect(stdout).toContain(name);
  }
});

test('generate ends a board with its link', () => {
  const { stdout } = run('generate --board 8x4x6 --deal no-guess --grade pairs --seed tea');
  expect(stdout).toContain('\n#board=8x4:HkACAA&start=4,2\n');
});

test('inspect --csv keeps its columns', () => {
  const { stdout } = run('inspect game-1.surefoot --csv');
  const [names, values] = stdout.split('\r\n').map((line) => line.replace('\uFEFF', '').split(','));
  const row = Object.fromEntries(names.map((name, column) => [name, values[column]]));
  expect(Object.keys(row)).toEqual(expect.arrayContaining(ANSWERS.csvColumns));
  expect(row).toMatchObject({ file: 'game-1.surefoot', outcome: 'won', timeMs: '1882' });
});

test('a batch goes on after a file that fails', () => {
  const { status, stdout, stderr } = run('inspect missing.avf game-1.surefoot --json');
  expect(jsonLines(stdout)).toMatchObject([{ file: 'game-1.surefoot' }]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('missing.avf')]);
});

test('convert replaces a file only when forced', () => {
  const converts = ['', '', ' --force', ' -f'].map((flag) =>
    run(`convert game-1.surefoot out.mbf${flag}`),
  );
  expect(converts.map(({ status }) => status)).toEqual([0, 1, 0, 0]);
  expect([...readFileSync(join(folder, 'out.mbf')).subarray(0, 4)]).toEqual([8, 8, 0, 20]);
});

test('simulate gives its figures, which add up over parts and threads', () => {
  const [first, second, whole] = ['8 --threads 2', '12 --from 8', '20 --threads 1'].map((flags) =>
    JSON.parse(
      run(`simulate --board 7x7x8 --deal safe --seed tea --effort fast --json --games ${flags}`)
        .stdout,
    ),
  );
  for (const key of ['games', 'wins', 'guesses']) expect(first[key] + second[key]).toBe(whole[key]);
  const number = expect.any(Number);
  expect(second).toMatchObject({
    ...{ games: 12, from: 8, next: 20, complete: true, start: [number, number] },
    ...{ winRate: second.wins / 12, guessesPerGame: second.guesses / 12 },
    ...{ gamesPerSecond: number, cpuMsPerGame: number, seconds: number },
  });
});

test.each([
  ['analyze -', '2x1x1\n2H'],
  ['analyze missing.mine'],
  ['generate --board 9x9'],
  ['generate --board 9x9x10 --start 9,0'],
  ['review -', '2x1x1\n1H'],
  ['simulate --board 9x9x10'],
  ['play --port 65536'],
  ['analyse'],
])('surefoot %s is refused', (line, input) => {
  const { status, stdout, stderr } = run(line, input);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/\S/)]);
});
