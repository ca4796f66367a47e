import { computed, effect, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Outcome } from '../../core/game-state.ts';
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { Board } from '../board/board.ts';
import type { BoardOptions, Input, Scene } from '../board/scene.ts';
import type { Data } from '../data/data.ts';
import { describeSize } from '../platform/format.ts';
import { keyName, type KeyBindings } from '../platform/key-bindings.ts';
import { say } from '../platform/language.ts';
import { PLAY } from '../platform/route.ts';
import type { Ui } from '../ui/ui.ts';
import { Aids } from './aids.ts';
import { describeMove } from './announcements.ts';
import type { GameController } from './controller.ts';

export interface AnsweredMove extends Move {
  readonly changed: readonly Cell[];
  readonly outcome: Outcome;
}

/** The controller's game on its board. Each action here leaves the focus ready for the next move. */
export class PlayArea {
  readonly ui: Ui;
  readonly data: Data;
  readonly controller: GameController;
  readonly aids: Aids;
  readonly board: Board;
  /** Whether a tap flags and a hold opens. */
  readonly flagMode = signal(false);
  /** For what follows the player's moves, such as sounds. */
  readonly lastMove = signal<AnsweredMove | undefined>(undefined);
  /** Set by the debug tools, the only ones allowed to put mines on the board. */
  readonly peek = signal<Scene['peek']>(undefined);

  constructor(controller: GameController, ui: Ui, data: Data) {
    this.ui = ui;
    this.data = data;
    this.controller = controller;
    this.aids = new Aids(controller);
    this.board = new Board(
      computed(() => this.#scene()),
      computed(() => optionsInPlay(data, this.flagMode.value)),
      { name: say('board.name'), play: (move, input) => this.play(move, input), say: ui.announce },
    );

    effect(() => this.board.describeAs(describeKeys(data.settings.value.keys)));
    // Every game begins with an open, so a new one should not find the taps still flagging.
    computed(() => controller.session).subscribe(() => (this.flagMode.value = false));
  }

  /** The counter's figure, which counts a flag that a finger is still holding. */
  get minesLeft(): number {
    return this.controller.session.game.minesLeft - this.board.flagsPreviewed.value;
  }

  /** Makes a move in the game on the screen, as any input does. */
  play(move: Move, input: Input): void {
    const { controller, ui, board } = this;
    const { game } = controller.session;
    const { day, challenge, start } = game.header;
    if (
      (day ?? challenge) &&
      start !== undefined &&
      move.cell !== start &&
      game.isFirstOpen(move)
    ) {
      ui.notify(say('game.dailyStart'));
      return;
    }
    controller.play(move, input, (changed) => {
      ui.announce(say(describeMove(controller.session.game, move, changed, board.orientation)));
      this.lastMove.value = { ...move, changed, outcome: controller.session.game.outcome };
    });
  }

  /** Goes to the game that `start` sets up, from any screen. */
  show(start?: () => void): void {
    // First, since a game that starts out of sight is paused.
    this.ui.navigate(PLAY);
    start?.();
    this.ui.closeAllDialogs();
    const { ranked, position } = this.controller.session.game;
    this.ui.announce(
      say(ranked ? 'game.new' : 'game.newPractice', { size: describeSize(position) }),
    );
    this.board.focus();
  }

  /** Like `show`, but a game under way goes on the shelf, and is not abandoned. */
  switchTo(start: () => void): void {
    this.controller.shelveRunningGame();
    this.show(start);
  }

  togglePause(at: number): void {
    const { session, isTakenOver } = this.controller;
    if (session.running) {
      session.pause(at);
      this.ui.announce(say('game.paused'));
    } else if (session.game.paused && !isTakenOver) {
      this.ui.navigate(PLAY);
      session.resume(at);
      this.ui.announce(say('game.resumed'));
      this.board.focus();
    }
  }

  #scene(): Scene {
    const { session, isTakenOver, search } = this.controller;
    const { position, header, started, paused, over, questionMarks } = session.game;
    const concealed = (paused && !over) || isTakenOver;
    const isSearching = (search.value?.stage.value.name ?? 'quick') !== 'quick';
    return {
      position,
      start: started ? undefined : header.start,
      concealed,
      questionMarks,
      locked: concealed || over || isSearching,
      peek: this.peek.value,
      overlays: this.aids.overlays,
    };
  }
}

export function optionsInPlay({ boardOptions, device }: Data, flagMode: boolean): BoardOptions {
  return { ...boardOptions.value, flagMode: flagMode && device.value === 'touch' };
}

export function describeKeys(keys: KeyBindings): string {
  const names = Object.entries(keys).map(([action, key]) => [action, keyName(key)] as const);
  return say('board.keys', Object.fromEntries(names));
}

export const PlayContext = createContext<PlayArea | undefined>(undefined);

export function usePlay(): PlayArea {
  return useContext(PlayContext)!;
}
