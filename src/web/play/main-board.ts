// The board that the current game is played on.

import { computed, signal } from '@preact/signals';
import type { Cell } from '../../core/grid.ts';
import { Board } from '../board/board.ts';
import type { BoardOptions, Scene } from '../board/scene.ts';
import { look } from '../settings/look.ts';
import { device, settings } from '../settings/settings.ts';
import { announce } from '../ui/status.tsx';
import { describeMove } from './announcements.ts';
import { isTakenOver, session } from './current.ts';

/** Whether a tap flags and a hold opens. */
export const flagMode = signal(false);

/** Set by the debug tools, the only ones allowed to put mines on the board. */
export const peek = signal<Scene['peek']>(undefined);

const scene = computed((): Scene => {
  const { position, record, started, paused, over } = session.value.game;
  const concealed = (paused && !over) || isTakenOver.value;
  const start = started ? undefined : record.header.start;
  return { position, start, concealed, locked: concealed || over, peek: peek.value };
});

const options = computed((): BoardOptions => ({
  ...settings.value,
  look: look.value,
  device: device.value,
  flagMode: flagMode.value && device.value === 'touch',
}));

export const board = new Board(scene, options, {
  play(move, input) {
    const { game } = session.value;
    const openBefore = game.opened;
    session.value.play(move, input);
    announce(describeMove(game, move, game.opened - openBefore, nameCell));
  },
  say: announce,
});

export function nameCell(cell: Cell): string {
  return board.orientation.name(cell);
}

// Every game begins with an open, so a new one should not find the taps still flagging.
session.subscribe(() => (flagMode.value = false));
