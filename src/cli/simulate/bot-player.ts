import { sizeOf } from '../../core/board-size.ts';
import { finalLayout } from '../../core/game-state.ts';
import { area, cellAt, type Cell } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import type { Layout } from '../../core/layout.ts';
import { isOpen, tileAt, type Position } from '../../core/position.ts';
import type { GameRecord } from '../../core/record.ts';
import { parseBotAnswer } from '../../formats/bot-answer.ts';
import { derivedId } from '../../formats/derived-header.ts';
import { rowsOfPosition } from '../../formats/rows.ts';
import { message, sentences, type Message, type Value } from '../../messages/message.ts';
import { refereeFor } from '../../simulation/play.ts';
import { CommandError } from '../command-error.ts';
import { remark } from '../output.ts';
import { BotProcess } from './bot-process.ts';
import { ruleOf, type Run } from './run.ts';

/** The log's time between moves: a pace at which a replay can be followed. */
const MOVE_MS = 200;
/** An answer may name every cell, and hold more besides. */
const LONGEST_LINE = { base: 100_000, perCell: 16 };

/** Referees the games of one bot process, one after another. */
export class BotPlayer {
  readonly process: BotProcess;
  readonly #run: Run;
  #game = 0;
  /** Of the bot's output, from 1: the one that was last asked for. */
  #line = 0;
  #lastGame: Promise<unknown> = Promise.resolve();

  constructor(run: Run, command: string, seconds: number) {
    this.#run = run;
    this.process = new BotProcess({
      command,
      seconds,
      longestLine: LONGEST_LINE.base + LONGEST_LINE.perCell * area(run.size),
      onFlood: () => remark(this.#here(message('bots.flood'))),
    });
  }

  /** Waits for the games that were asked for before. Once one has failed, so do all the rest. */
  play(game: number, dealt: Promise<{ readonly layout: Layout }>): Promise<GameRecord> {
    const played = this.#lastGame.then(async () => this.#play(game, (await dealt).layout));
    this.#lastGame = played;
    return played;
  }

  async #play(number: number, layout: Layout): Promise<GameRecord> {
    this.#game = number;
    const start = cellAt(layout, this.#run.start);
    const referee = refereeFor(layout, ruleOf(this.#run, number));
    const { game } = referee;
    referee.apply({ kind: 'open', cell: start, timeMs: 0 });
    while (!game.over) {
      for (const cell of await this.#turn(game.position)) {
        if (game.outcome !== 'unfinished' || isOpen(tileAt(game.position, cell))) continue;
        referee.apply({ kind: 'open', cell, timeMs: game.timeMs + MOVE_MS });
      }
    }
    this.process.tell({ game: number, outcome: game.outcome });
    const record = referee.disclose('file');
    const id = derivedId(finalLayout(record)!, { reveals: record.log, endMs: game.timeMs });
    return { ...record, header: { ...record.header, id, start, deal: this.#run.deal } };
  }

  async #turn(position: Position): Promise<Cell[]> {
    const turn = { game: this.#game, ...sizeOf(position), rows: rowsOfPosition(position) };
    this.#line++;
    try {
      return parseBotAnswer(await this.process.ask(turn), position);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const again = message('bots.again', { seed: this.#run.seed, game: String(this.#game) });
      throw new CommandError(sentences(this.#here(error.reason), again));
    }
  }

  #here(cause: Value): Message {
    // A bot can flood stderr before its first turn.
    const line = String(Math.max(this.#line, 1));
    return message('bots.at', { game: String(this.#game), line, cause });
  }
}
