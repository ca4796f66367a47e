import { computed, signal } from '@preact/signals';
import type { ClubGame } from '../../../club/answers.ts';
import { wordsOf } from '../../../club/refusals.ts';
import { cellAt, type Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen } from '../../../core/position.ts';
import { Board } from '../../board/board.ts';
import type { Overlay } from '../../board/overlay.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import type { Input, Scene } from '../../board/scene.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { describeMove } from '../announcements.ts';
import { describeKeys, optionsInPlay, type PlayArea } from '../play-area.ts';
import { RemoteGame, type Line } from './remote-game.ts';

/** A club's game on a board of its own. The solo game waits, paused, on its own board. */
export class ClubArea {
  readonly remote: RemoteGame;
  readonly board: Board;
  /** Whether a tap flags and a hold opens. */
  readonly flagMode = signal(false);
  /** What the result draws on the board. */
  readonly verdict = signal<Overlay | undefined>(undefined);

  readonly #solo: Pick<PlayArea, 'ui' | 'lastMove'>;
  readonly #start: Cell | undefined;

  constructor(game: ClubGame, line: Line, solo: Pick<PlayArea, 'ui' | 'data' | 'lastMove'>) {
    const { ui, data } = (this.#solo = solo);
    this.remote = new RemoteGame(game, line, {
      answered: (move, changed, hit) => this.#tell(move, changed, hit),
      refused: (failure) =>
        ui.notify(say(failure.code === 'out-of-step' ? 'club.playedElsewhere' : wordsOf(failure))),
    });
    this.#start = game.start ? cellAt(this.remote.position, game.start) : undefined;
    this.board = new Board(
      computed(() => this.#scene()),
      computed(() => optionsInPlay(data, this.flagMode.value)),
      { name: say('board.name'), play: (move, input) => this.#play(move, input), say: ui.announce },
    );
    this.board.describeAs(describeKeys(data.settings.peek().keys));
    this.board.listen('focus', () => this.remote.refresh());
  }

  close(): void {
    this.board.dispose();
    this.remote.close();
  }

  #play({ kind, cell }: Move, { device }: Input): void {
    if (cell === undefined) return;
    const { game, expected } = this.remote;
    const isFirstOpen = kind === 'open' && !Array.from(expected.tiles).some(isOpen);
    if (game.day && isFirstOpen && cell !== this.#start)
      this.#solo.ui.notify(say('game.dailyStart'));
    else this.remote.play({ kind, cell }, device);
  }

  #tell(move: Required<Move>, changed: readonly Cell[], hit: readonly Cell[]): void {
    const { board, remote } = this;
    const { position, minesLeft, game } = remote;
    const { outcome, penaltyMs } = game;
    const now = { position, minesLeft, outcome, timeMs: remote.timeMs() };
    const isTakenBack = hit.length > 0 && !remote.over;
    this.#solo.ui.announce(
      isTakenBack
        ? say('race.takenBack', { time: formatTime(penaltyMs, 0) })
        : say(describeMove(now, move, changed, board.orientation)),
    );
    for (const mine of hit) board.explode(mine);
    this.#solo.lastMove.value = { ...move, changed, outcome };
  }

  #scene(): Scene {
    const { position, expected, game, over } = this.remote;
    // A mine that was taken back stays ringed until the next move.
    const mines = over ? [] : game.hit.map((point) => cellAt(position, point));
    const overlay =
      mines.length > 0 ? stepOverlay(position, { marks: { mines } }) : this.verdict.value;
    return {
      position,
      expected,
      start: this.#start,
      questionMarks: game.questionMarks,
      // The club makes a race's first open, when the countdown ends.
      locked: over || (game.room !== null && !game.running),
      overlays: overlay && [overlay],
    };
  }
}
