// What buttons, menus and keys do to the game. Each leaves the focus ready for the next move.

import { closeAllDialogs } from '../ui/dialog.tsx';
import { announce } from '../ui/status.tsx';
import { describeSize } from '../ui/format.ts';
import {
  autosave,
  isTakenOver,
  playLayout,
  restart,
  session,
  shelveRunningGame,
} from './current.ts';
import { board } from './main-board.ts';

export function newGame(): void {
  restart();
  greetGame();
}

export function newNoGuessGame(): void {
  restart('no-guess');
  greetGame();
}

export function retry(): void {
  const { record, started, safeStart } = session.value.game;
  if (!record.layout || !started) return;
  // A game on the shelf outlasts this, and must not stay ranked once its mines are known.
  if (autosave.value.name !== undefined) session.value.useAid('retry');
  playLayout(record.layout, safeStart);
  greetGame();
}

/** Leaves every screen for the game that `start` sets up. A game under way goes on the shelf. */
export function switchTo(start: () => void): void {
  closeAllDialogs();
  shelveRunningGame();
  start();
  greetGame();
}

export function togglePause({ timeStamp }: Event): void {
  const playing = session.value;
  if (playing.running) {
    playing.pause(timeStamp);
    announce('Paused');
  } else if (playing.game.paused && !isTakenOver.value) {
    playing.resume(timeStamp);
    announce('Resumed');
    board.focus();
  }
}

export function greetGame(): void {
  const { ranked, position } = session.value.game;
  announce(`${ranked ? 'New game' : 'Practice'}, ${describeSize(position)}`);
  board.focus();
}
