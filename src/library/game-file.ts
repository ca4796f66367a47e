import { checkChoice } from '../core/input-error.ts';
import type { Position } from '../core/position.ts';
import { sizeOf } from '../core/board-size.ts';
import {
  positionOf,
  WRITABLE_FORMATS,
  writtenText,
  type FileContent,
  type WritableFormat,
} from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { summarizeFile, type FileSummary } from '../formats/summary.ts';
import { writeFile } from '../formats/write-file.ts';
import { inEnglish } from '../messages/english.ts';
import { checkPosition } from './analysis.ts';
import { checkLayout, type PlainLayout } from './layout.ts';
import { recordIn, reviewOf, type Review } from './review.ts';
import { checkSource } from './source.ts';

/** A recording, a layout or a position, which can be read from a file and written to another. */
export class GameFile {
  readonly #content: FileContent;
  #summary: FileSummary | undefined;

  private constructor(content: FileContent) {
    this.#content = content;
  }

  /**
   * Reads `.surefoot`, AVF, EVF, MVF, RMV, RAWVF, MBF, ABF, `.mine` or PTTACG. The extension of
   * `name` says which to expect; without one, the content decides.
   *
   * @throws InputError with the byte or line at fault as its `place`.
   */
  static read(source: Uint8Array | string, name?: string): GameFile {
    checkSource(source);
    const bytes = typeof source === 'string' ? writtenText(source).bytes : source;
    return new GameFile(readFile(bytes, name));
  }

  /**
   * Takes a layout or a position, in order to write it. Its `summary.format` is `mine`.
   *
   * @throws InputError if it contradicts itself.
   */
  static of(board: PlainLayout | Position): GameFile {
    return new GameFile(
      'mineCells' in board
        ? { format: 'mine', kind: 'layout', layout: checkLayout(board) }
        : { format: 'mine', kind: 'position', position: checkPosition(board) },
    );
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
    return positionOf(this.#content);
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
   * Gives the bytes of a file, and in `losses` a sentence for each thing that it leaves out.
   *
   * @throws InputError if the format cannot hold the board, or would change the game's time.
   */
  write(format: WritableFormat): {
    readonly bytes: Uint8Array;
    readonly losses: readonly string[];
  } {
    const { bytes, losses } = writeFile(
      this.#content,
      checkChoice('format', format, WRITABLE_FORMATS),
    );
    return { bytes, losses: losses.map(inEnglish) };
  }
}
