import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { builtCommand } from '../../test/command.ts';
import { dealLayout, GameFile } from '../index.ts';

const { folder, script, run } = builtCommand();

function expectRefusal(result, message) {
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).toMatch(/^error: [^\p{Cc}]*\n$/u);
}

it('words all of its help', () => {
  const names = [...run(['--help']).stdout.matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(
    ([, name]) => name,
  );
  expect(names).toContain('convert');
  for (const args of [['--help'], ...names.map((name) => ['help', name])]) {
    const { status, stdout } = run(args);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Usage: surefoot/)]);
    expect(stdout).not.toMatch(/help\.\w/);
  }
});

describe('analyze', () => {
  it('reads a file as Windows may save it', () => {
    writeFileSync(join(folder, 'GAME.MINE'), '\uFEFF3x1x1\r\nH1H\r\n', 'utf16le');
    const { probabilities } = JSON.parse(run(['analyze', 'GAME.MINE', '--json']).stdout);
    expect(probabilities).toEqual([0.5, null, 0.5]);
  });

  it('draws the odds of stdin and explains the next move', () => {
    expect(run(['analyze', '-'], '5x2x3\n11HHH\nHHHHH').stdout).toMatchInlineSnapshot(`
      "5x2x3, exact odds

        |   1   2   3   4   5
      --+--------------------
      1 |   1   1   o 50% 50%
      2 | 50% 50%   o 50% 50%

      1-8 and . are open, o is safe, * is a mine, and 25% is the chance of a mine.

      There is a safe cell near these numbers (row 1, column 1; row 1, column 2).
      This 1 (row 1, column 1) needs 1 mine in A (row 2, column 1; row 2, column 2).
      This 1 (row 1, column 2) needs just 1 mine in B (row 1, column 3; row 2, column 1; row 2, column 2; row 2, column 3), which includes A.
      That mine is in A, so the rest (row 1, column 3; row 2, column 3) of B is safe.
      With best play, the chance to win from here is 33%.
      "
    `);
  });

  it.each([
    ['missing\x1b[2J.mine', '', 'missing\uFFFD[2J.mine: There is no such file.'],
    ['.', '', '.: This is a folder'],
    ['-', '2x1x1\n1Z', 'stdin: It cannot be read as .mine. Line 2: Row 1, column 2 is "Z"'],
    ['-', '2x1x1\n2H', 'stdin: The 2 at row 1, column 1 is impossible'],
  ])('refuses %j %j', (file, input, message) => {
    expectRefusal(run(['analyze', file], input), message);
  });
});

describe('generate', () => {
  const boards = (...args) =>
    run(['generate', '--json', ...args])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  it('prints different boards, each of which its seed deals again', () => {
    const flags = ['--board', '9x9x20', '--deal', 'no-guess', '--start', '0,8', '--count', '3'];
    const dealt = boards(...flags, '--seed', 'tea');
    expect(new Set(dealt.map((board) => String(board.mineCells))).size).toBe(3);
    expect(dealt[0].seed).toBe('tea');
    for (const { seed, ...board } of dealt) {
      expect(board).toEqual(dealLayout('9x9x20', { seed, deal: 'no-guess', start: [0, 8] }));
    }
  });

  it('keeps to a range of 3BV', () => {
    const [{ seed, ...board }] = boards('--board', '16x16x40', '--bbbv', '30-32');
    expect(board).toEqual(dealLayout('16x16x40', { seed, bbbvRange: [30, 32] }));
    expect([30, 31, 32]).toContain(GameFile.of(board).summary.bbbv);
  });

  it('picks a seed of its own', () => {
    expect(boards('--board', '30x16x99')).not.toEqual(boards('--board', '30x16x99'));
  });

  it('draws a board, with its link', () => {
    const { stdout } = run([
      'generate',
      '--board',
      '6x4x4',
      '--deal',
      'no-guess',
      '--seed',
      'a\x07',
    ]);
    expect(stdout).toMatchInlineSnapshot(`
      "6x4x4; start (S) at row 3, column 4; no-guess, grade counting; seed a�
      .....*
      *.....
      .*.S..
      .*....
      #board=6x4:BgQQ&start=3,2

      "
    `);
  });

  it.each([
    [['--board', '9x9'], '"9x9" is not a board size'],
    [['--board', '9x9x10', '--start', '9,0'], '[9, 0] is not on the board'],
    [['--board', '9x9x10', '--count', '0'], 'It must be a whole number from 1'],
    [['--board', '9x9x10', '--deal', '\x1b[2J'], 'Allowed choices are opening, safe, no-guess'],
    [['--board', '3x3x5', '--deal', 'no-guess'], 'too few free cells'],
    [['--board', '9x9x10', '--bbbv', '9-3'], 'the lower first'],
    [['--board', '9x9x10', '--bbbv', '80'], 'No 9x9x10 board with a 3BV from 80 to 80'],
  ])('refuses %j', (args, message) => {
    expectRefusal(run(['generate', ...args]), message);
  });

  it('stops quietly when its reader does', async () => {
    const args = [script, 'generate', '--board', '9x9x10', '--count', '1000000000'];
    const child = spawn(process.execPath, args);
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ errors, status }).toEqual({ errors: '', status: 0 });
  });
});
