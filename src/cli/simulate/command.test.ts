import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { builtCommand } from '../../../test/command.ts';
import { bestMove, Game } from '../../index.ts';

const { run, script } = builtCommand();
const BOARD = ['--board', '7x7x8', '--deal', 'safe', '--seed', 'tea', '--json'];

function simulate(...flags) {
  const { games, wins, guesses } = JSON.parse(run(['simulate', ...BOARD, ...flags]).stdout);
  return [games, wins, guesses];
}

it('wins the boards of generate that bestMove wins', () => {
  const { stdout } = run(['generate', ...BOARD, '--start', '0,0', '--count', '40']);
  const won = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((layout) => {
      const game = new Game(layout);
      game.open(layout.start);
      while (game.outcome === 'unfinished') game.open(bestMove(game.position));
      return game.outcome === 'won';
    });
  expect(simulate('--games', '40')[1]).toBe(won.length);
});

it.each(['fair', 'strict'])('wins every %s game', (rule) => {
  const [games, wins, guesses] = simulate('--games', '20', '--guesses', rule);
  expect([wins, guesses > 0]).toEqual([games, true]);
});

it('tells its figures in words', () => {
  const { stdout } = run(
    'simulate --board 9x9x10 --deal no-guess --games 10 --seed tea'.split(' '),
  );
  expect(stdout.split('\n')).toEqual([
    '9x9x10; no-guess deal; start at row 3, column 3; default effort; seed tea',
    'Won 10 of 10 games: 100.00% (95% interval 72.25% to 100.00%)',
    '0.00 guesses a game',
    expect.stringMatching(/^[\d,.]+ games a second; [\d.]+ ms of processor time a game$/),
    '',
  ]);
});

it.skipIf(process.platform === 'win32')('says where to go on from after Ctrl+C', async () => {
  // The note that this board has no room for an opening shows that the command is listening.
  const flags = '--board 3x3x4 --games 1000000000 --from 7 --seed tea --json'.split(' ');
  const child = spawn(process.execPath, [script, 'simulate', ...flags]);
  await once(child.stderr, 'readable');
  child.kill('SIGINT');
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  const { games, next, complete } = JSON.parse(stdout);
  expect([status, complete, next]).toEqual([130, false, 7 + games]);
  expect(stderr).toContain(`--from ${next} --games ${1e9 - games}`);
});

it.each([
  ['--board 9x9x10 --games 0', 'a whole number from 1'],
  ['--board 9x9x10 --games 1 --threads 0', 'a whole number from 1 to 256'],
  ['--board 9x9x10 --games 1 --start 9,0', 'is not on the board'],
  ['--board 9x9x10 --games 1 --effort hard', 'fast, default, deep'],
  ['--board 3x3x6 --games 1 --deal no-guess', 'error: A no-guess board starts with'],
])('refuses %s', (flags, message) => {
  const result = run(['simulate', ...flags.split(' ')]);
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});
