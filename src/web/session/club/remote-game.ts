import { signal, type Signal } from '@preact/signals';
import type { ClubGame, MoveAnswer } from '../../../club/answers.ts';
import type { Failure, RefusalCode } from '../../../club/refusals.ts';
import type { ClubMessage } from '../../../club/socket.ts';
import { parseBoardSize } from '../../../core/board-size.ts';
import { cellAt, pointOf, type Cell } from '../../../core/grid.ts';
import type { InputDevice, Move } from '../../../core/move.ts';
import { Tile, type Position } from '../../../core/position.ts';
import type { Call } from '../../data/club/api.ts';
import type { Connection } from '../../data/club/connection.ts';
import { foresee } from './foresight.ts';

const RETRY_MS = 1000;
/** After these the same move may well be taken. */
const PASSING: readonly RefusalCode[] = [
  'too-fast',
  'too-early',
  'database-down',
  'database-full',
  'internal',
];
const TILES: Partial<Record<string, Tile>> = {
  H: Tile.hidden,
  F: Tile.flag,
  '?': Tile.question,
  '*': Tile.mine,
};

export interface Line {
  readonly call: Call;
  readonly connection: Pick<Connection, 'send' | 'listen'>;
}

interface Listener {
  /** `hit` has the mines that the move opened. If the game goes on, it was taken back. */
  answered(move: Required<Move>, changed: readonly Cell[], hit: readonly Cell[]): void;
  /** The moves that were waiting have been dropped. */
  refused(failure: Failure): void;
}

interface SentMove extends Required<Move> {
  readonly device: InputDevice;
}

/**
 * A game whose referee is the club. Moves are numbered and sent at once, none waiting for the one
 * before, and each is kept until it is answered. So a break in the line loses and repeats nothing.
 */
export class RemoteGame {
  /** A live view: what the club has told, with the marks that are on their way. */
  readonly position: Position;
  /** Why the waiting moves are not being taken, while they are tried again. */
  readonly delay = signal<Failure | undefined>(undefined);

  readonly #line: Line;
  readonly #listener: Listener;
  readonly #known: Uint8Array;
  readonly #shown: Uint8Array;
  readonly #view: Signal<{ game: ClubGame; expected: Position }>;
  readonly #stopListening: () => void;
  #game: ClubGame;
  #waiting: SentMove[] = [];
  /** When the game's clock read 0, on this device's calendar clock, which runs through a sleep. */
  #zeroAt: number | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(game: ClubGame, line: Line, listener: Listener) {
    const size = parseBoardSize(game.board);
    this.#game = game;
    this.#line = line;
    this.#listener = listener;
    this.#known = new Uint8Array(size.width * size.height);
    this.#shown = this.#known.slice();
    this.position = { ...size, tiles: this.#shown };
    this.#view = signal({ game, expected: this.position });
    this.#adopt(game);
    this.#stopListening = line.connection.listen((message) => this.#hear(message));
  }

  /** A component or an effect that reads this runs again after each change. */
  get game(): Omit<ClubGame, 'rows'> {
    return this.#view.value.game;
  }

  /** As `Scene` has it. */
  get expected(): Position {
    return this.#view.value.expected;
  }

  get over(): boolean {
    return this.game.outcome !== 'unfinished';
  }

  get minesLeft(): number {
    const isFlag = (tile: Tile): boolean => tile === Tile.flag || tile === Tile.wrongFlag;
    return this.position.mines - Array.from(this.expected.tiles).filter(isFlag).length;
  }

  /** With penalties. While the game runs it is an estimate: the club's own clock decides. */
  timeMs(): number {
    const { running, timeMs, penaltyMs } = this.#game;
    return Math.max(running ? Date.now() - this.#zeroAt! : 0, timeMs) + penaltyMs;
  }

  play(move: Required<Move>, device: InputDevice): void {
    if (this.#game.outcome !== 'unfinished') return;
    this.#waiting.push({ ...move, device });
    if (!this.#retry) this.#send(this.#waiting.length - 1);
    this.#publish();
  }

  /** Catches up with what no answer has told: a round's start or end, or play on another device. */
  refresh(): void {
    this.#line.call('game', { game: this.#game.id }).then(
      (game) => this.#adopt(game),
      () => this.#retryLater(),
    );
  }

  async abandon(): Promise<void> {
    this.#adopt(await this.#line.call('abandon', { game: this.#game.id }));
  }

  close(): void {
    this.#stopListening();
    clearTimeout(this.#retry);
    this.#isClosed = true;
  }

  #hear(message: ClubMessage): void {
    if (message.type === 'welcome') this.#resend();
    if (message.type !== 'moved' && message.type !== 'refused') return;
    // Any other is a repeat, or was refused only because a move before it was.
    const isNext = message.game === this.#game.id && message.number === this.#game.moves + 1;
    if (!isNext || this.#waiting.length === 0) return;
    if (message.type === 'moved') this.#takeAnswer(message);
    else this.#takeRefusal(message.error);
  }

  #takeAnswer(answer: MoveAnswer): void {
    const { outcome, timeMs, penaltyMs, sealed, wrongFlags, changes, hit } = answer;
    const move = this.#waiting.shift()!;
    const changed = changes.map(([x, y, character]) => this.#set([x, y], tileOf(character)));
    const hasOpened = move.kind !== 'mark' && changed.length > 0;
    const running = outcome === 'unfinished' && (this.#game.running || hasOpened);
    if (running) this.#zeroAt ??= Date.now() - timeMs;
    const status = { outcome, timeMs, penaltyMs, sealed, wrongFlags, hit, running };
    this.#game = { ...this.#game, ...status, moves: this.#game.moves + 1 };
    this.delay.value = undefined;
    this.#publish();
    this.#listener.answered(
      move,
      changed,
      hit.map((point) => cellAt(this.position, point)),
    );
  }

  #takeRefusal(failure: Failure): void {
    if (PASSING.includes(failure.code)) {
      this.delay.value = failure;
      this.#retryLater();
      return;
    }
    this.#waiting = [];
    this.#publish();
    this.refresh();
    if (failure.code !== 'game-over') this.#listener.refused(failure);
  }

  /** Takes the whole game as the club has it, unless an answer has overtaken that. */
  #adopt(game: ClubGame): void {
    const before = this.#game;
    const isStale = game.outcome === 'unfinished' && before.outcome !== 'unfinished';
    if (isStale || game.moves < before.moves) return;
    this.#waiting.splice(0, game.moves - before.moves);
    this.#known.set(Array.from(game.rows.join(''), tileOf));
    if (game.running) this.#zeroAt ??= Date.now() - game.timeMs;
    this.#game = game;
    this.#publish();
  }

  #retryLater(): void {
    if (!this.#isClosed) this.#retry ??= setTimeout(() => this.#resend(), RETRY_MS);
  }

  #resend(): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#waiting.forEach((_, index) => this.#send(index));
    this.refresh();
  }

  #send(index: number): void {
    const { id, moves } = this.#game;
    const { kind, cell, device } = this.#waiting[index]!;
    const move = { game: id, number: moves + index + 1, kind, device };
    this.#line.connection.send({ type: 'move', ...move, cell: [...pointOf(this.position, cell)] });
  }

  #set(point: readonly [number, number], tile: Tile): Cell {
    const cell = cellAt(this.position, point);
    this.#known[cell] = tile;
    return cell;
  }

  #publish(): void {
    const game = this.#game;
    if (game.outcome !== 'unfinished') this.#waiting = [];
    if (this.#waiting.length === 0) this.delay.value = undefined;
    if (game.outcome === 'lost') {
      for (const point of game.hit) this.#set(point, Tile.exploded);
      for (const point of game.wrongFlags) this.#set(point, Tile.wrongFlag);
    }
    const known = { ...this.position, tiles: this.#known };
    const { shown, expected } = foresee(known, this.#waiting, game.questionMarks);
    this.#shown.set(shown);
    this.#view.value = { game, expected: { ...known, tiles: expected } };
  }
}

function tileOf(character: string): Tile {
  return TILES[character] ?? Number(character);
}
