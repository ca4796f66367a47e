import { expect, test } from 'vitest';
import { backupOf, finishedGame } from '../../test/history.ts';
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
  [lines.with(0, '{"format":"surefoot-backup","version":2}'), /newer/],
  [lines.slice(0, 3), /cut short/],
  [lines.with(2, lines[2].slice(0, 90)), /^Line 3: .*cut short/],
  [lines.toSpliced(2, 1), /should hold 3 items, but has 2/],
  [[...lines, lines[1]], /after the end/],
  [lines.with(3, lines[3].replace('"lost"', '"won"')), /^Line 4: .*by its moves/],
  [lines.with(3, lines[3].replace('"record"', '"save","savedAt":0')), /a save an unfinished one/],
])('refuses bad backup %#', async (bad, message) => {
  await expect(read(bad)).rejects.toThrow(message);
});
