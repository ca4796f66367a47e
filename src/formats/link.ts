import { base64urlnopad } from '@scure/base';
import {
  checkBoardSize,
  formatBoardSize,
  parseBoardSize,
  type BoardSize,
} from '../core/board-size.ts';
import { DEALS, type Deal } from '../core/deal.ts';
import { area, checkedCellAt, parsePoint, pointOf, type Cell } from '../core/grid.ts';
import { checkChoice, InputError, quote } from '../core/input-error.ts';
import { layoutFromBitmap, toBitmap, type Layout } from '../core/layout.ts';
import { isOpen, Tile, type Position } from '../core/position.ts';
import { checkLimit } from './limits.ts';

/** What the fragment of a Surefoot address asks for. */
export type Link =
  | { readonly kind: 'new'; readonly size: BoardSize; readonly deal: Deal }
  | { readonly kind: 'board'; readonly layout: Layout; readonly start?: Cell }
  | { readonly kind: 'position'; readonly position: Position };

/** Reads `#new=30x16x99&deal=D`, `#board=30x16:BITS&start=X,Y` or `#position=30x16x99:CELLS`. */
export function parseLink(fragment: string): Link {
  checkLimit('link', fragment.length);
  const fields = parseFields(fragment.replace(/^#/, ''));
  const size = fields.get('new');
  if (size !== undefined) {
    allowOnly(fields, ['new', 'deal']);
    const deal = checkChoice('deal', fields.get('deal') ?? 'opening', DEALS);
    return { kind: 'new', size: parseBoardSize(size), deal };
  }
  const board = fields.get('board');
  if (board !== undefined) {
    allowOnly(fields, ['board', 'start']);
    const layout = parseLayout(board);
    const start = fields.get('start');
    return {
      kind: 'board',
      layout,
      start: start === undefined ? start : parseStart(start, layout),
    };
  }
  const position = fields.get('position');
  if (position !== undefined) {
    allowOnly(fields, ['position']);
    return { kind: 'position', position: parsePosition(position) };
  }
  throw new InputError(
    'link',
    'link',
    `A link starts with #new=, #board= or #position=, not ${quote(fragment)}.`,
  );
}

export function makeLink(link: Link): string {
  if (link.kind === 'new') return `#new=${formatBoardSize(link.size)}&deal=${link.deal}`;
  if (link.kind === 'position') return `#position=${formatPosition(link.position)}`;
  const { layout, start } = link;
  const board = `#board=${layout.width}x${layout.height}:${base64urlnopad.encode(toBitmap(layout))}`;
  return start === undefined ? board : `${board}&start=${pointOf(layout, start).join(',')}`;
}

function parseFields(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const field of unescape(text).split('&').filter(Boolean)) {
    const [name = '', ...value] = field.split('=');
    if (fields.has(name))
      throw new InputError('link', name, `The link gives ${quote(name)} twice.`);
    fields.set(name, value.join('=').trim());
  }
  return fields;
}

/** Mail and chat programs often escape the colon and the comma. */
function unescape(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError('link', 'link', 'The link has a broken % escape.');
  }
}

function allowOnly(fields: Map<string, string>, names: readonly string[]): void {
  for (const name of fields.keys()) {
    if (names.includes(name)) continue;
    throw new InputError(
      'link',
      name,
      `This kind of link takes ${names.join(' and ')}, not ${quote(name)}.`,
    );
  }
}

function parseLayout(text: string): Layout {
  const [, width, height, bits = ''] = /^(\d+)x(\d+):([^=]*)=*$/i.exec(text) ?? [];
  if (width === undefined) {
    throw new InputError(
      'link',
      'board',
      `${quote(text)} is not a board. It should be a size, a colon and the mines, such as 3x2:BA.`,
    );
  }
  const grid = checkBoardSize({ width: Number(width), height: Number(height), mines: 0 });
  const stray = /[^\w-]/u.exec(bits)?.[0];
  if (stray !== undefined) {
    throw new InputError('link', 'board', `The mines cannot hold the character ${quote(stray)}.`);
  }
  const length = Math.ceil((Math.ceil(area(grid) / 8) * 8) / 6);
  if (bits.length !== length) {
    const guess = bits.length < length ? ' It may have been cut short.' : '';
    throw new InputError(
      'link',
      'board',
      `The mines of a ${width}x${height} board take ${length} characters, but the link has ${bits.length}.${guess}`,
    );
  }
  return layoutFromBitmap(grid, decodeBits(bits));
}

function decodeBits(bits: string): Uint8Array {
  try {
    return base64urlnopad.decode(bits);
  } catch {
    // Length and alphabet are right, so what is left to go wrong is a bit past the last byte.
    throw new InputError('link', 'board', 'The last character puts a mine outside the board.');
  }
}

function parseStart(text: string, layout: Layout): Cell {
  const start = checkedCellAt(layout, parsePoint(text));
  if (layout.isMine[start]) throw new InputError('link', 'start', `The start, ${text}, is a mine.`);
  return start;
}

/** A character a cell, row by row, as in `.mine`: a digit, F for a given mine, H for any other. */
function formatPosition(position: Position): string {
  const symbolOf = (tile: Tile): string =>
    isOpen(tile) ? String(tile) : tile === Tile.givenMine ? 'F' : 'H';
  return `${formatBoardSize(position)}:${Array.from(position.tiles, symbolOf).join('')}`;
}

function parsePosition(text: string): Position {
  const [sizeText = '', ...rest] = text.split(':');
  const [size, cells] = [parseBoardSize(sizeText), rest.join(':')];
  const stray = /[^0-8FH]/u.exec(cells)?.[0];
  const fault =
    stray !== undefined
      ? `A cell is 0 to 8, F or H, not ${quote(stray)}.`
      : cells.length !== area(size) &&
        `The board has ${area(size)} cells, but the link has ${cells.length}.`;
  if (fault) throw new InputError('link', 'position', fault);
  const marks: Partial<Record<string, Tile>> = { F: Tile.givenMine, H: Tile.hidden };
  return { ...size, tiles: Uint8Array.from(cells, (symbol) => marks[symbol] ?? Number(symbol)) };
}
