// The board that the current game is played on.

import { computed, effect, signal } from '@preact/signals';
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { hintOverlay, shownOdds } from '../aids/state.ts';
import { Board } from '../board/board.ts';
import { keyName, type KeyAction } from '../board/input/key-bindings.ts';
import type { BoardOptions, Input, Scene } from '../board/scene.ts';
import { boardOptions } from '../settings/board-options.ts';
import { device, settings } from '../settings/settings.ts';
import { whenLoaded } from '../ui/lazy.tsx';
import { notify } from '../ui/notices.tsx';
import { announce } from '../ui/status.tsx';
import { describeMove } from './announcements.ts';
import { isTakenOver, session } from './current.ts';
import { dropHeldMoves, heldMoves, search } from './search-state.ts';

/** Whether a tap flags and a hold opens. */
export const flagMode = signal(false);

/** Set by the debug tools, the only ones allowed to put mines on the board. */
export const peek = signal<Scene['peek']>(undefined);

const scene = computed((): Scene => {
  const { position, record, started, paused, over } = session.value.game;
  const concealed = (paused && !over) || isTakenOver.value;
  return {
    position,
    start: started ? undefined : record.header.start,
    concealed,
    locked: concealed || over || search.value !== undefined,
    peek: peek.value,
    overlays: [shownOdds.value?.overlay, hintOverlay.value].filter((each) => each !== undefined),
  };
});

const options = computed((): BoardOptions => ({
  ...boardOptions.value,
  flagMode: flagMode.value && device.value === 'touch',
}));

export const board = new Board(scene, options, { name: 'Minefield', play: receive, say: announce });

effect(() => {
  const key = (action: KeyAction): string => keyName(settings.value.keys[action]);
  board.describeAs(
    `Arrows move. ${key('open')} opens, ${key('flag')} flags, ${key('describe')} describes the ` +
      `neighbours, and ${key('next')} goes to the next unfinished number.`,
  );
});

export function nameCell(cell: Cell): string {
  return board.orientation.name(cell);
}

/** Makes a move in the game on the screen, as any input does. */
export function receive(move: Move, input: Input): void {
  const { game } = session.value;
  const { day, start } = game.record.header;
  // It is made as of that later moment, so that the wait is not on the clock.
  const held = { cell: move.cell, play: () => play(move, { ...input, at: performance.now() }) };
  if (day && start !== undefined && move.cell !== start && game.isFirstOpen(move)) {
    notify(`The daily board starts at the marked cell, ${nameCell(start)}.`);
  } else if (heldMoves.length > 0) {
    heldMoves.push(held);
  } else if (game.awaitsSearch(move)) {
    heldMoves.push(held);
    const loading = import('./no-guess.ts');
    loading.catch(dropHeldMoves);
    whenLoaded(loading, ({ startSearch, wantedGrade }) =>
      startSearch(wantedGrade(), session.value.seed),
    );
  } else {
    play(move, input);
  }
}

function play(move: Move, input: Input): void {
  const { game } = session.value;
  const openBefore = game.opened;
  session.value.play(move, input);
  announce(describeMove(game, move, game.opened - openBefore, nameCell));
}

// Every game begins with an open, so a new one should not find the taps still flagging.
session.subscribe(() => (flagMode.value = false));
session.subscribe(dropHeldMoves);
