import 'fake-indexeddb/auto';
import { beforeAll, expect, test, vi } from 'vitest';
import { layoutOf } from '../../../test/boards.ts';
import { Referee } from '../../referee/referee.ts';
import { createSettings } from '../data/settings/settings.ts';
import { Database } from '../data/storage/database.ts';
import { readSummaries } from '../data/storage/history.ts';
import { loadLanguage } from '../platform/language.ts';
import { GameController } from './controller.ts';

const LAYOUT = layoutOf('..*.', '..*.');

beforeAll(() => {
  vi.stubGlobal('isSecureContext', false);
  return loadLanguage();
});

function controllerOn(db, needs = {}) {
  return new GameController({ db, ...createSettings(db), notify() {}, ...needs });
}

function open(controller, cell, onAnswer) {
  controller.play({ kind: 'open', cell }, { at: performance.now(), device: 'mouse' }, onAnswer);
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

test('a referee may answer later, and the game is shown and filed as its answers come', async () => {
  const answers = [];
  function refereeFor(record) {
    const referee = new Referee(record);
    const apply = referee.apply.bind(referee);
    referee.apply = (entry) => new Promise((resolve) => answers.push(() => resolve(apply(entry))));
    return referee;
  }
  const db = new Database();
  const controller = controllerOn(db, { refereeFor });
  const heard = [];
  controller.playLayout(LAYOUT);
  for (const cell of [0, 3, 7]) open(controller, cell, (changed) => heard.push(changed.length));
  expect(controller.session.game.opened).toBe(0);

  for (const answer of answers) await answer();
  const { header, outcome, timeMs } = controller.session.game;
  expect([heard, outcome]).toEqual([[4, 1, 3], 'won']);
  expect(controller.session.timeMs(performance.now() + 1000)).toBe(timeMs);
  await controller.autosave.settled();
  expect(await readSummaries(db)).toContainEqual(
    expect.objectContaining({ id: header.id, outcome }),
  );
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
