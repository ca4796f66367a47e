import 'fake-indexeddb/auto';
import { beforeAll, expect, test, vi } from 'vitest';
import { layoutOf } from '../../../test/boards.ts';
import { createSettings } from '../data/settings/settings.ts';
import { Database } from '../data/storage/database.ts';
import { loadLanguage } from '../platform/language.ts';
import { GameController } from './controller.ts';

const LAYOUT = layoutOf('..*.', '..*.');

beforeAll(() => {
  vi.stubGlobal('isSecureContext', false);
  return loadLanguage();
});

function controllerOn(db) {
  return new GameController({ db, ...createSettings(db), notify() {} });
}

function open(controller, cell) {
  controller.play({ kind: 'open', cell }, { at: performance.now(), device: 'mouse' });
}

test('two controllers run two games side by side', () => {
  const [one, other] = [controllerOn(new Database()), controllerOn(new Database())];
  one.playLayout(LAYOUT);
  other.playLayout(LAYOUT);
  open(one, 0);
  open(other, 2);
  expect([one, other].map(({ session }) => session.game.outcome)).toEqual(['unfinished', 'lost']);
  other.restart();
  expect([one, other].map(({ session }) => session.game.opened)).toEqual([4, 0]);
});

test('one takes a game over from the other, which then stops', async () => {
  const [one, other] = [controllerOn(new Database()), controllerOn(new Database())];
  one.playLayout(LAYOUT);
  open(one, 0);
  await one.autosave.settled();
  expect(await other.continueSave(one.session.game.header.id)).toBe(true);
  expect(other.session.game.opened).toBe(4);
  await vi.waitFor(() => expect(one.isTakenOver).toBe(true));
});

test('a dialog’s pause ends with it, unless a pause was asked for meanwhile', () => {
  const controller = controllerOn(new Database());
  controller.playLayout(LAYOUT);
  open(controller, 0);
  const { session } = controller;
  session.suspend()();
  expect(session.running).toBe(true);
  const goOn = session.suspend();
  session.pause();
  goOn();
  expect(session.running).toBe(false);
});
