// What becomes of games, from the controller down to the database.

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { headerOf, layoutOf } from '../../../test/boards.ts';
import { backupOf } from '../../../test/history.ts';
import { sizeOf } from '../../core/board-size.ts';
import { INPUT_LIMITS } from '../../formats/limits.ts';
import { tasksOn } from '../data/engine/tasks.ts';
import { readHistory } from '../data/history.ts';
import { createSettings } from '../data/settings/settings.ts';
import { exportBackup, importBackup } from '../data/storage/backup.ts';
import { readDailyAttempts } from '../data/storage/daily-attempts.ts';
import { Database } from '../data/storage/database.ts';
import { deleteGames, readSummaries } from '../data/storage/history.ts';
import { deletePlayer, mergePlayer, savePlayer } from '../data/storage/players.ts';
import { readShelf } from '../data/storage/shelf.ts';
import { loadLanguage, loadLaterWords } from '../platform/language.ts';
import { GameController } from './controller.ts';

const LAYOUT = layoutOf('..*.', '..*.');
const SIZE = sizeOf(LAYOUT);
const DAY = '2026-01-02';

beforeAll(() => loadLanguage().then(loadLaterWords));
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.restoreAllMocks());

function newTab(needs = {}) {
  const db = new Database();
  const store = createSettings(db);
  const notify = vi.fn();
  const controller = new GameController({ db, ...store, notify, ...needs });
  async function open(...cells) {
    for (const cell of cells)
      controller.play({ kind: 'open', cell }, { at: performance.now(), device: 'mouse' });
    await controller.autosave.settled();
  }
  return {
    ...{ db, ...store, notify, controller, open },
    begin() {
      controller.playLayout(LAYOUT);
      return open(0);
    },
    win: () => open(3, 7),
    results: async () => (await readSummaries(db)).map((it) => `${it.playerId} ${it.outcome}`),
  };
}

async function tabOfAnn() {
  const tab = newTab();
  await savePlayer(tab.db, 'Ann', 'ann');
  await savePlayer(tab.db, 'Bo', 'bo');
  tab.changeSettings({ playerId: 'ann' });
  return tab;
}

function fillStorage() {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

/** A tab of another browser, which has imported `file`. */
async function restored(file) {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  const tab = newTab();
  return { ...tab, imported: await importBackup(tab.db, file) };
}

describe('a game’s owner', () => {
  test('is the player at its first open', async () => {
    const tab = await tabOfAnn();
    tab.controller.playLayout(LAYOUT);
    tab.changeSettings({ playerId: 'bo' });
    await tab.open(0);
    tab.changeSettings({ playerId: 'ann' });
    await tab.win();
    expect(await tab.results()).toEqual(['bo won']);
  });

  test('keeps it when another player starts a new one, and through a backup', async () => {
    const tab = await tabOfAnn();
    await tab.begin();
    tab.changeSettings({ playerId: 'bo' });
    tab.controller.restart();
    expect(await tab.results()).toEqual([]);
    const other = await restored((await exportBackup(tab.db, { withSaves: true })).file);
    await other.loadSettings();
    expect(other.settings.value.playerId).toBe('guest');
    const [save] = await readShelf(other.db);
    await other.controller.deleteSave(save.id);
    expect(await other.results()).toEqual(['ann abandoned']);
  });

  test.each([
    ['merged', (db) => mergePlayer(db, 'ann', 'bo'), 'bo'],
    ['deleted', (db) => deletePlayer(db, 'ann', 0), 'guest'],
  ])('can be %s in another tab', async (_, remove, heir) => {
    const tab = await tabOfAnn();
    await tab.begin();
    await remove(new Database());
    await tab.win();
    expect(await tab.results()).toEqual([`${heir} won`]);
    await vi.waitFor(() => expect(tab.settings.value.playerId).toBe(heir));
  });

  test('is not deleted with more games than the question said', async () => {
    const tab = await tabOfAnn();
    await tab.begin();
    await tab.win();
    expect(await deletePlayer(tab.db, 'ann', 0)).toBe(false);
    expect(await tab.results()).toEqual(['ann won']);
  });
});

test('no two players are shown alike, and the first to take a name keeps it', async () => {
  const { db } = newTab();
  const now = vi.spyOn(Date, 'now');
  const names = { z: 'Sam', y: 'sam', x: 'Sam (2)', w: 'Guest' };
  for (const [order, [id, name]] of Object.entries(names).entries()) {
    now.mockReturnValue(order);
    await savePlayer(db, name, id);
  }
  const { nameOf } = await readHistory(db);
  expect(Object.keys(names).map(nameOf)).toEqual(['Sam', 'sam (3)', 'Sam (2)', 'Guest (2)']);
});

test('the history is in the order of finishing, also after a backup', async () => {
  const [early, late] = [newTab(), newTab()];
  const now = vi.spyOn(Date, 'now');
  for (const [second, step] of [early.begin, late.begin, () => late.open(2), early.win].entries()) {
    now.mockReturnValue(second * 60_000);
    await step();
  }
  const other = await restored((await exportBackup(early.db, { withSaves: true })).file);
  for (const tab of [early, other])
    expect(await tab.results()).toEqual(['guest lost', 'guest won']);
});

test('a daily attempt outlasts a new game, and stays spent when all trace is deleted', async () => {
  const { controller, db, open } = await tabOfAnn();
  controller.playDaily(DAY, { layout: LAYOUT, start: 0, grade: 'basic' }, true);
  await open(0);
  controller.restart();
  const save = (await readDailyAttempts(db)).saveOf(DAY, SIZE);
  expect(save.game.ranked).toBe(true);

  await controller.deleteSave(save.id);
  await deleteGames(db, [save.id]);
  await deletePlayer(db, 'ann', 0);
  const other = await restored((await exportBackup(db, { withSaves: true })).file);
  for (const each of [db, other.db]) {
    const { isSpent } = await readDailyAttempts(each);
    expect([isSpent(DAY, SIZE), isSpent(DAY, { ...SIZE, width: 9 })]).toEqual([true, false]);
  }
});

test('a game saved before its first move keeps its save when a rule changes', async () => {
  const { controller, db, changeSettings } = newTab();
  await controller.autosave.shelve('Lunch');
  changeSettings({ winByFlags: true });
  await controller.autosave.settled();
  const saves = (await readShelf(db)).map(({ name, game }) => [name, game.header]);
  expect(saves).toEqual([['Lunch', controller.session.game.header]]);
  expect(controller.session.game.header.winRule).toBe('flags');
});

test('a connection that has died with no event is replaced', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const tab = newTab();
  await tab.begin();
  for (const connection of transaction.mock.contexts) connection.close();
  await tab.win();
  expect([await tab.results(), tab.db.fault.value]).toEqual([['guest won'], undefined]);
});

test('with storage full, a backup has the games in memory, and counts the saves it lacks', async () => {
  const tab = newTab();
  tab.controller.startGame({ width: 30, height: 16, mines: 99 });
  await tab.open(0);
  await tab.controller.autosave.shelve('Ranked');
  await tab.begin();
  fillStorage();
  await tab.win();
  const inMemory = [...tab.controller.saving.unsaved].map((game) => game.forBackup());
  const { file, shortfall } = await exportBackup(tab.db, { withSaves: true, inMemory });
  expect(shortfall.savesLeftOut).toBe(1);
  const other = await restored(file);
  expect([await other.results(), other.imported.saves]).toEqual([['guest won'], 0]);
});

test('an import restores every sound game, and names the others', async () => {
  const text = (await backupOf({}, [{}, { won: false }, {}])).replace('"lost"', '"won"');
  const { imported } = await restored(new Blob([text]));
  expect(imported).toMatchObject({ records: 2, unreadable: [{ values: { line: 3 } }] });
});

test('play stops at a limit, with a message, and the game can be read back', async () => {
  const tab = newTab();
  const log = [{ kind: 'open', cell: 0, timeMs: 0 }];
  const record = { header: headerOf(SIZE), layout: LAYOUT, log };
  tab.controller.playCopy({ record, elapsedMs: INPUT_LIMITS.time.most + 1 }, { running: true });
  await tab.win();
  expect(tab.notify).toHaveBeenCalledWith(expect.stringContaining('cannot go on'));
  const { autosave } = tab.controller;
  tab.controller.restart();
  await autosave.settled();
  const other = await restored((await exportBackup(tab.db, { withSaves: true })).file);
  expect(await other.results()).toEqual(['guest abandoned']);
});

test.each([
  ['a worker', (job) => job(tasksOn())],
  ['the page, if the worker fails', () => undefined],
])('a large game is measured by %s', async (_, answer) => {
  const run = vi.fn(answer);
  const tab = newTab({ background: { run } });
  tab.controller.startGame({ width: 100, height: 100, mines: 0 });
  await tab.open(0);
  expect([await tab.results(), run.mock.calls.length]).toEqual([['guest won'], 1]);
});
