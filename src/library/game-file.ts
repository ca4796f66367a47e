import type { Position } from '../core/position.ts';
import { sizeOf } from '../core/board-size.ts';
import {
  MINE_DIALECTS,
  positionOf,
  WRITABLE_FORMATS,
  writtenText,
  type Content,
  type FileContent,
  type WritableFormat,
  type WriteOptions,
} from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { summarizeFile, type FileSummary } from '../formats/summary.ts';
import { writeFile } from '../formats/write-file.ts';
import { inEnglish } from '../messages/english.ts';
import {
  checkOption,
  checkOptions,
  checkSource,
  checkText,
  isLeftOut,
  isObject,
  refusal,
} from './arguments.ts';
import { recordOfGame, type Game } from './game.ts';
import { checkLayout, type PlainLayout } from './layout.ts';
import { checkPosition, fitForJson } from './position.ts';
import { recordIn, reviewOf, type Review } from './review.ts';

/** What `GameFile.write` gives. */
export interface WrittenFile {
  readonly bytes: Uint8Array;
  /** In English, a sentence for each thing that the format leaves out. */
  readonly losses: readonly string[];
}

/** A private constructor stops only callers with types. The others cannot name this. */
const KEY = Symbol();

/** A recording, a layout or a position, which can be read from a file and written to another. */
export class GameFile {
  readonly #content: FileContent;
  #summary: FileSummary | undefined;

  private constructor(key: symbol, content: FileContent) {
    if (key !== KEY) throw refusal('file', 'source', 'library.wrong.constructor', key);
    this.#content = content;
  }

  /**
   * Reads `.surefoot`, AVF, EVF, MVF, RMV, RAWVF, MBF, ABF, `.mine` or PTTACG. The extension of
   * `name` says which to expect; without one, the content decides.
   *
   * @throws InputError with the byte or line at fault as its `place`.
   */
  static read(source: Uint8Array | string, name?: string): GameFile {
    const contents = checkSource(source);
    const bytes = typeof contents === 'string' ? writtenText(contents).bytes : contents;
    const fileName = isLeftOut(name ?? undefined) ? undefined : checkText('name', name);
    return new GameFile(KEY, readFile(bytes, fileName));
  }

  /**
   * Takes a game as it stands, to review or write it, or a layout or a position, to write it. Its
   * `summary.format` is `surefoot` for a game, and otherwise `mine`.
   *
   * @throws InputError if it contradicts itself.
   */
  static of(source: Game | PlainLayout | Position): GameFile {
    const content = contentOf(source);
    const format = content.kind === 'recording' ? 'surefoot' : 'mine';
    return new GameFile(KEY, { ...content, format });
  }

  /** The format, the board and the metrics: what `surefoot inspect --json` prints. */
  get summary(): FileSummary {
    return (this.#summary ??= summarizeFile(this.#content));
  }

  /** Where the mines are, for a new `Game`. A position does not say. */
  get layout(): PlainLayout | undefined {
    const { mineCells } = this.summary;
    return mineCells && { ...sizeOf(this.summary), mineCells };
  }

  /** What the player sees at the end of a recording, or in a `.mine` file. */
  get position(): Position | undefined {
    const position = positionOf(this.#content);
    return position && fitForJson(position);
  }

  /**
   * Judges each move of a recording from what the player could see: what `surefoot review --json`
   * prints.
   *
   * @throws InputError if the file holds only a board.
   */
  review(): Review {
    return reviewOf(recordIn(this.#content));
  }

  /**
   * Gives the bytes of a file, and says what they leave out.
   *
   * @throws InputError if the format cannot hold the board, or would change the game's time.
   */
  write(format: WritableFormat, options?: WriteOptions): WrittenFile {
    const target = checkOption('format', format, WRITABLE_FORMATS);
    const { dialect } = checkOptions(options);
    const { bytes, losses } = writeFile(this.#content, target, {
      dialect: dialect === undefined ? dialect : checkOption('dialect', dialect, MINE_DIALECTS),
    });
    return { bytes, losses: losses.map(inEnglish) };
  }
}

function contentOf(source: unknown): Content {
  if (!isObject(source)) throw refusal('file', 'source', 'library.wrong.content', source);
  const record = recordOfGame(source);
  if (record) return { kind: 'recording', recording: { record } };
  if ('mineCells' in source) return { kind: 'layout', layout: checkLayout(source) };
  return { kind: 'position', position: checkPosition(source) };
}
