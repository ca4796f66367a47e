// The game on the screen, and the ways to replace it.

import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { sizeOf, type BoardSize } from '../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../core/deal.ts';
import type { Cell } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { GameRecord, Header, WinRule } from '../../core/record.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { randomId } from './random-id.ts';
import { Session } from './session.ts';

const winRule = computed((): WinRule => (settings.value.winByFlags ? 'flags' : 'open'));
const current = signal(new Session(dealtRecord(settings.value.size, settings.value.deal)));

export const session: ReadonlySignal<Session> = current;

export function startGame(size: BoardSize, deal: Deal = settings.value.deal): void {
  replaceWith(dealtRecord(size, deal));
}

/** Starts a game, and remembers its kind for the next. */
export function chooseGame(size: BoardSize, deal: Deal): void {
  changeSettings({ size, deal });
  startGame(size, deal);
}

export function restart(): void {
  startGame(current.value.game.record.header.size);
}

/** Starts practice on a layout that the player may have seen. */
export function playLayout(layout: Layout, start?: Cell): void {
  const header = newHeader({ size: sizeOf(layout), deal: 'unknown', origin: 'known', start });
  replaceWith({ header, layout, log: [] });
}

function replaceWith(record: GameRecord): void {
  current.value.abandon();
  current.value = new Session(record);
}

function dealtRecord(size: BoardSize, deal: Deal): GameRecord {
  return { header: newHeader({ size, deal: possibleDeal(size, deal), origin: 'dealt' }), log: [] };
}

function newHeader(fields: Pick<Header, 'size' | 'deal' | 'origin' | 'start'>): Header {
  return { id: randomId(), winRule: winRule.value, date: Date.now(), device: 'mouse', ...fields };
}

// A change of rules reaches the game on the screen: question marks at once, and the win rule if
// nothing has been opened yet.
effect(() => {
  const [playing, { questionMarks }] = [current.value, settings.value];
  untracked(() => playing.allowQuestionMarks(questionMarks));
});
effect(() => {
  const rule = winRule.value;
  untracked(() => {
    const { started, record } = current.value.game;
    if (started || record.header.winRule === rule) return;
    replaceWith({ ...record, header: { ...record.header, winRule: rule } });
  });
});
