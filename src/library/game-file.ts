import type { Position } from '../core/position.ts';
import { cutSidesOf, isWhole, type ShownPosition } from '../core/shown-position.ts';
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
import { coachingOf, type Coaching } from './coaching.ts';
import { recordOfGame, type Game } from './game.ts';
import { checkLayout, type PlainLayout } from './layout.ts';
import { checkShownPosition, fitForJson } from './position.ts';
import { recordingIn, reviewOf, type Review } from './review.ts';

/** What `GameFile.write` gives. */
export interface WrittenFile {
  readonly bytes: Uint8Array;
  /** In English, a sentence for each thing that the format leaves out. */
  readonly losses: readonly string[];
}

/** How to read a file. */
export interface ReadOptions {
  /** For typed text that was refused as unclear: which of the error's numbered readings to take. */
  readonly reading?: number;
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
   * Reads `.surefoot`, AVF, EVF, MVF, RMV, RAWVF, MBF, ABF, `.mine`, PTTACG, a link or a typed position. The extension of
   * `name` says which to expect; without one, the content decides.
   *
   * @throws InputError with the byte or line at fault as its `place`.
   */
  static read(source: Uint8Array | string, name?: string, options?: ReadOptions): GameFile {
    const contents = checkSource(source);
    const bytes = typeof contents === 'string' ? writtenText(contents).bytes : contents;
    const fileName = isLeftOut(name ?? undefined) ? undefined : checkText('name', name);
    // `sources.map(GameFile.read)` passes the list itself here.
    const { reading } = checkOptions(Array.isArray(options) ? undefined : options);
    if (reading !== undefined && typeof reading !== 'number')
      throw refusal('option', 'reading', 'library.wrong.sizeField', reading);
    return new GameFile(KEY, readFile(bytes, fileName, reading));
  }

  /**
   * Takes a game as it stands, to review or write it, or a layout or a position, to write it. Its
   * `summary.format` is `surefoot` for a game, and otherwise `mine`.
   *
   * @throws InputError if it contradicts itself.
   */
  static of(source: Game | PlainLayout | ShownPosition): GameFile {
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
    const { width, height, mineCells } = this.summary;
    return mineCells && { width, height, mines: mineCells.length, mineCells };
  }

  /** What the player sees at the end of a recording, or in a position that is a whole board with its total. */
  get position(): Position | undefined {
    const position = positionOf(this.#content);
    return position && isWhole(position) ? fitForJson(position) : undefined;
  }

  /** Like `position`, but also for a part of a board, or one with no total. */
  get shown(): ShownPosition | undefined {
    const position = positionOf(this.#content);
    return position && fitForJson({ ...position, cut: cutSidesOf(position) });
  }

  /**
   * Judges each move of a recording from what the player could see, as `surefoot review --json`
   * does.
   *
   * @throws InputError if the file holds only a board.
   */
  review(): Review {
    return reviewOf(recordingIn(this.#content).record);
  }

  /**
   * Finds where a recording's time and clicks went: the other keys of `surefoot review --json`.
   *
   * @throws InputError if the file holds only a board.
   */
  coach(): Coaching {
    return coachingOf(recordingIn(this.#content));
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
  return { kind: 'position', position: checkShownPosition(source) };
}
