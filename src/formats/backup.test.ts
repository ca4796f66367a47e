import { expect, test } from 'vitest';
import { backupOf, finishedGame } from '../../test/history.ts';
import { inEnglish } from '../messages/english.ts';
import { parseBackup } from './backup.ts';

const lines = (await backupOf({ a: 'Ann' }, [{}, { won: false }])).split('\n');

async function read(source) {
  const items = [];
  for await (const item of parseBackup(source)) items.push(item);
  return items;
}

test('a backup comes back whole, blank lines or not', async () => {
  expect(await read(lines.flatMap((line) => [' ', `${line}\r`]))).toMatchObject([
    { player: { id: 'a', name: 'Ann' } },
    { playerId: 'guest', game: { record: finishedGame(0) } },
    { playerId: 'guest', game: { record: finishedGame(1, { won: false }) } },
  ]);
});

test.each([
  [[], /empty/],
  [['{}'], /not a Surefoot backup/],
  [lines.with(0, '{"format":"surefoot-backup","version":3}'), /newer/],
  [lines.slice(0, 3), /cut short/],
  [lines.toSpliced(2, 1), /should hold 3 items, but has 2/],
  [[...lines, lines[1]], /after the end/],
  [[...lines.slice(0, 3), lines[3].slice(0, 90)], /cut short: its last line/],
])('refuses bad backup %#', async (bad, message) => {
  await expect(read(bad)).rejects.toThrow(message);
});

test.each([
  [lines[2].slice(0, 90), /^Line 3: .*cut short/],
  [
    lines[2].replace('"won"', '"lost"'),
    /^Line 3, the \d+x\d+x\d+ game of \d+ \w+ \d{4}: .*by its moves/,
  ],
  [lines[2].replace('"record"', '"save","savedAt":0'), /a save an unfinished one/],
  [lines[2].replace('"version":1', '"version":3'), /newer Surefoot/],
  [lines[2].padEnd(2 ** 25 + 1), /^Line 3: .*limit of 32 MB/],
])('bad line %# is named, and costs only its own game', async (line, reason) => {
  const [player, unreadable, game] = await read(lines.with(2, line));
  expect([player.type, unreadable.type]).toEqual(['player', 'unreadable']);
  expect(inEnglish(unreadable.reason)).toMatch(reason);
  expect(game.game.record).toEqual(finishedGame(1, { won: false }));
});
