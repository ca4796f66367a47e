// What a file can hold, and the formats that hold it.

import { utf8ToBytes } from '@noble/hashes/utils.js';
import { finalLayout, GameState } from '../core/game-state.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Position } from '../core/position.ts';
import type { Recording } from '../core/record.ts';
import type { ShownPosition } from '../core/shown-position.ts';
import type { Message } from '../messages/message.ts';
import type { Legend } from './typed/readings.ts';

export type Content =
  | { readonly kind: 'recording'; readonly recording: Recording }
  /** `position` is there if the file also tells which cells are open or flagged. */
  | {
      readonly kind: 'layout';
      readonly layout: Layout;
      readonly position?: Position;
      readonly start?: Cell;
    }
  | {
      readonly kind: 'position';
      readonly position: ShownPosition;
      /** For typed text: what its symbols were taken for, and whether labels were left out. */
      readonly legend?: Legend;
      readonly hadLabels?: boolean;
      /** The cells that a person should check. */
      readonly doubtful?: readonly Cell[];
    };

export type FileContent = Content & { readonly format: Format };

/** A file's bytes, and what its format could not hold, in a sentence each. */
export interface Written {
  readonly bytes: Uint8Array;
  readonly losses: readonly Message[];
}

/** Each is also the extension of its files. */
export const WRITABLE_FORMATS = ['surefoot', 'rawvf', 'evf', 'mbf', 'mine', 'pttacg'] as const;
export type WritableFormat = (typeof WRITABLE_FORMATS)[number];

/** The two forms of a `.mine` layout: the Java game's, and the one that JSMinesweeper plays. */
export const MINE_DIALECTS = ['java', 'jsminesweeper'] as const;
export type MineDialect = (typeof MINE_DIALECTS)[number];

/** Choices within a format. */
export interface WriteOptions {
  /** Only for `.mine`. The default is `java`, which also keeps the open cells and the flags. */
  readonly dialect?: MineDialect;
}

const FORMATS = [...WRITABLE_FORMATS, 'avf', 'rmv', 'mvf'] as const;
export type FileFormat = (typeof FORMATS)[number];
/** `text` is a position typed in any symbols, `link` is a link or a game ID, and `json` a dealt board. */
export type Format = FileFormat | 'text' | 'link' | 'json' | 'png' | 'jpeg';

/** The format that a file's name stands for, in upper or lower case. */
export function formatOfName(name: string): FileFormat | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
  return extension === 'abf' ? 'mbf' : FORMATS.find((format) => format === extension);
}

/** As a sentence names it. */
export function formatName(format: Format): string {
  if (format === 'text' || format === 'link') return format;
  return format === 'surefoot' || format === 'mine' ? `.${format}` : format.toUpperCase();
}

/** A position has none, and nor has a game before its first open. */
export function layoutOf(content: Content): Layout | undefined {
  if (content.kind === 'position') return undefined;
  return content.kind === 'layout' ? content.layout : finalLayout(content.recording.record);
}

/** For a recording, the position at its end. */
export function positionOf(content: Content): ShownPosition | undefined {
  return content.kind === 'recording'
    ? new GameState(content.recording.record).position
    : content.position;
}

export function writtenText(text: string, losses: readonly Message[] = []): Written {
  return { bytes: utf8ToBytes(text), losses };
}
