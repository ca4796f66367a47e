// The game on the screen, and the ways to replace it.

import { computed, effect, signal, untracked } from '@preact/signals';
import { sameSize, sizeOf, type BoardSize } from '../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../core/deal.ts';
import type { Cell } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import { movesTo } from '../../core/moves-to.ts';
import type { Position } from '../../core/position.ts';
import type { GameRecord, Header, Recording, WinRule } from '../../core/record.ts';
import type { DailyBoard } from '../../generator/daily.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { randomId } from '../storage/random-id.ts';
import type { Claim, Save } from '../storage/saves.ts';
import { reportTrouble } from '../storage/trouble.ts';
import { sizeName } from '../ui/format.ts';
import { notify } from '../ui/notices.tsx';
import { Autosave } from './autosave.ts';
import { Session } from './session.ts';

const winRule = computed((): WinRule => (settings.value.winByFlags ? 'flags' : 'open'));
const current = signal(sit({ record: dealtRecord(settings.value.size, settings.value.deal) }));

export const session = computed(() => current.value.session);
export const autosave = computed(() => current.value.autosave);
export const isTakenOver = computed(() => autosave.value.state.value === 'taken');

/** Starts a dealt game, and remembers its kind for the next launch. */
export function startGame(size: BoardSize, deal: Deal = settings.value.deal): void {
  if (!sameSize(size, settings.value.size) || deal !== settings.value.deal)
    changeSettings({ size, deal });
  if (deal === 'no-guess' && possibleDeal(size, deal) !== deal)
    notify(
      'Too few cells are free for a no-guess board, so only the first cell is sure to be safe.',
    );
  replaceWith({ record: dealtRecord(size, deal) });
}

/** Starts another game of the same size; after a daily board, of the size played before it. */
export function restart(deal?: Deal): void {
  const { size, day } = session.value.game.record.header;
  startGame(day ? settings.value.size : size, deal);
}

/** Starts a dealt game of the current size, and leaves the settings as they are. */
export function redeal(deal: Deal): void {
  replaceWith({ record: dealtRecord(session.value.game.record.header.size, deal) });
}

/** Starts practice on a layout that the player may have seen, fresh or from a `position`. */
export function playLayout(layout: Layout, start?: Cell, position?: Position): void {
  const header = newHeader({ size: sizeOf(layout), deal: 'unknown', origin: 'known', start });
  const log = position ? movesTo(position, layout, header.winRule) : [];
  replaceWith({ record: { header, layout, log } }, { running: true });
}

/** Everyone plays a daily board by the same rule. Any attempt but the first is practice. */
export function playDaily(
  day: string,
  { layout, start, grade }: DailyBoard,
  isFirst: boolean,
): void {
  const origin = isFirst ? 'daily' : 'known';
  const header = newHeader({ size: sizeOf(layout), deal: 'no-guess', origin, start });
  replaceWith({ record: { header: { ...header, winRule: 'open', grade, day }, layout, log: [] } });
}

/** Goes on from an unfinished record, as practice. The new id leaves the original as it is. */
export function playCopy({ record, ...beside }: Recording, { running = false } = {}): void {
  const header: Header = {
    ...record.header,
    id: randomId(),
    origin: record.layout ? 'known' : 'dealt',
  };
  replaceWith({ ...beside, record: { ...record, header } }, { running });
}

/** Goes on with a save that this tab has just taken. */
export function playSave({ game, track, clock, id, lease, name }: Save): void {
  replaceWith(
    { record: game.record, track, elapsedMs: clock.elapsedMs },
    { claim: { id, lease, name } },
  );
}

/** Puts a game under way on the shelf, so that replacing it does not abandon it. */
export function shelveRunningGame(): void {
  const { started, over, position } = session.value.game;
  if (!started || over || isTakenOver.value || autosave.value.name !== undefined) return;
  autosave.value.shelve(sizeName(position)).catch(reportTrouble);
  notify('The game that you were playing is in Saved games.');
}

interface Seating {
  /** For a game that is in the database already. */
  readonly claim?: Claim;
  /** A game that was cut off in mid-play comes back paused, unless this is set. */
  readonly running?: boolean;
}

function replaceWith(recording: Recording, seating?: Seating): void {
  if (autosave.value.name === undefined) session.value.abandon();
  else session.value.pause();
  autosave.value.close();
  current.value = sit(recording, seating);
}

function sit(
  recording: Recording,
  { claim, running }: Seating = {},
): { session: Session; autosave: Autosave } {
  const seated = new Session(recording);
  const saving = new Autosave(seated, claim);
  if (running && seated.running) seated.keepRunning();
  else seated.pause();
  return { session: seated, autosave: saving };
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
  const [playing, { questionMarks }] = [session.value, settings.value];
  untracked(() => playing.allowQuestionMarks(questionMarks));
});
winRule.subscribe((rule) => {
  const { started, record } = session.value.game;
  if (started || record.header.day || record.header.winRule === rule) return;
  replaceWith({
    record: { ...record, header: { ...record.header, id: randomId(), winRule: rule } },
  });
});
