import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { gameOf, layoutOf } from '../../../../test/boards.ts';
import { gameToJson } from '../../../formats/game-file.ts';
import { Database } from '../storage/database.ts';
import { deleteGames, readSummaries } from '../storage/history.ts';
import { fileClubGames } from './filing.ts';
import { Keyring, withKey } from './keyring.ts';

const ANN = { memberId: 'ann', name: 'Ann', token: 'a', playerId: 'guest' };

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});

/** A club that has released `games`. Its pages hold two, and overlap by one. */
async function memberOfClub(games) {
  const keyring = new Keyring('/');
  await keyring.change((kept) => withKey(kept, ANN));
  async function call(route, { after = '0', game }) {
    if (route === 'record') return fileOf(games.find(({ id }) => id === game));
    const next = Math.min(Number(after) + 1, games.length);
    const page = games.slice(Math.max(next - 2, 0), next).map(({ id }) => ({ id, finishedAt: 5 }));
    return { games: page, next: String(next), more: next < games.length };
  }
  const db = new Database();
  async function file() {
    await fileClubGames({ db, keyring, call }, ANN.memberId);
    return (await readSummaries(db)).toSorted((a, b) => a.id.localeCompare(b.id));
  }
  return { db, file };
}

function fileOf({ isBroken, ...header }) {
  if (isBroken) throw new Error('The line broke.');
  const game = gameOf(layoutOf('.*'), [], { origin: 'dealt', deal: 'safe', ...header });
  game.apply({ kind: 'open', cell: 0, timeMs: 0 });
  return gameToJson({ record: game.record });
}

test('each game is filed once, whenever it is released, and a deleted one stays deleted', async () => {
  const games = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
  const { db, file } = await memberOfClub(games);
  expect(await file()).toMatchObject(games);
  await deleteGames(db, ['c']);
  games.push({ id: 'd' });
  expect((await file()).map(({ id }) => id)).toEqual(['a', 'b', 'd']);
});

test('a game that could not be fetched comes the next time', async () => {
  const games = [{ id: 'a' }, { id: 'b', isBroken: true }];
  const { file } = await memberOfClub(games);
  await expect(file()).rejects.toThrow('The line broke.');
  games[1].isBroken = false;
  expect(await file()).toHaveLength(2);
});

test('the club’s daily leaves the day’s own board unplayed', async () => {
  const { file } = await memberOfClub([{ id: 'a', origin: 'daily', day: '2026-01-02' }]);
  expect(await file()).toMatchObject([{ day: null, ranked: true, playerId: 'guest' }]);
});

test('two tabs keep each other’s keys, and a club under another path sees none', async () => {
  const [first, second] = [new Keyring('/'), new Keyring('/')];
  await first.change((kept) => withKey(kept, ANN));
  await second.change((kept) => withKey(kept, { ...ANN, memberId: 'bo', token: 'b' }));
  expect((await first.read()).keys).toMatchObject([
    { memberId: 'ann', playerId: undefined },
    { memberId: 'bo', playerId: 'guest' },
  ]);
  expect((await new Keyring('/other/').read()).keys).toEqual([]);
});

test('where storage is refused, a key lasts as long as the tab', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const keyring = new Keyring('/');
  await keyring.change((kept) => withKey(kept, ANN));
  expect(await keyring.read()).toEqual({ keys: [ANN] });
  expect(keyring.isStored).toBe(false);
});
