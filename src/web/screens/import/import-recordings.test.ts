import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { finishedGame } from '../../../../test/history.ts';
import { GameState } from '../../../core/game-state.ts';
import { writeFile } from '../../../formats/write-file.ts';
import { readHistory } from '../../data/history.ts';
import { Database } from '../../data/storage/database.ts';
import { importRecords } from '../../data/storage/history.ts';
import { savePlayer } from '../../data/storage/players.ts';
import { loadLanguage } from '../../platform/language.ts';
import { importRecordings } from './import-recordings.ts';

beforeAll(() => loadLanguage());
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});

function fileOf(number, format, player) {
  const recording = { record: finishedGame(number), player };
  return new File([writeFile({ kind: 'recording', recording }, format).bytes], `a.${format}`);
}

test('a game is added once, in whatever formats it comes', async () => {
  const db = new Database();
  await importRecords(db, [{ game: new GameState(finishedGame(1)), track: [], playerId: 'guest' }]);
  const files = [1, 2].flatMap((number) =>
    ['rawvf', 'evf', 'surefoot'].map((format) => fileOf(number, format)),
  );
  const report = await importRecordings(db, files, { playerId: 'guest', byName: false });
  expect(report).toMatchObject({ added: 1, known: 5, refused: [] });
});

test('each recording can go to the player whom it names', async () => {
  const db = new Database();
  await savePlayer(db, 'Ann');
  const files = [' ANN', 'Bo', 'bo', undefined, 'x'.repeat(70)].map((name, number) =>
    fileOf(number, 'surefoot', name),
  );
  const { newPlayers } = await importRecordings(db, files, { playerId: 'guest', byName: true });
  const { games, nameOf } = await readHistory(db);
  const names = games.map(({ playerId }) => nameOf(playerId));
  expect([newPlayers, names]).toEqual([2, ['Ann', 'Bo', 'Bo', 'Guest', 'x'.repeat(60)]]);
});
