import { base64urlnopad } from '@scure/base';
import {
  checkBoardSize,
  formatBoardSize,
  parseBoardSize,
  type BoardSize,
} from '../core/board-size.ts';
import { DEALS, type Deal } from '../core/deal.ts';
import { area, checkedCellAt, formatGrid, parsePoint, pointOf, type Cell } from '../core/grid.ts';
import { checkChoice, InputError, quote } from '../core/input-error.ts';
import { layoutFromBitmap, toBitmap, type Layout } from '../core/layout.ts';
import { isOpen, Tile } from '../core/position.ts';
import {
  formatShownSize,
  formatSides,
  parseSides,
  type ShownPosition,
} from '../core/shown-position.ts';
import { allOf, message } from '../messages/message.ts';
import { checkLimit } from './limits.ts';

/** What the fragment of a Surefoot address asks for. */
export type Link =
  | { readonly kind: 'new'; readonly size: BoardSize; readonly deal: Deal }
  | { readonly kind: 'board'; readonly layout: Layout; readonly start?: Cell }
  | { readonly kind: 'position'; readonly position: ShownPosition };

/** Reads `#new=30x16x99&deal=D`, `#board=30x16:BITS&start=X,Y` or `#position=30x16x99:CELLS&cut=SIDES`. */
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
    allowOnly(fields, ['position', 'cut']);
    const cut = fields.get('cut');
    return { kind: 'position', position: parsePosition(position, cut) };
  }
  throw new InputError('link', 'link', message('error.link.kind', { found: quote(fragment) }));
}

export function makeLink(link: Link): string {
  if (link.kind === 'new') return `#new=${formatBoardSize(link.size)}&deal=${link.deal}`;
  if (link.kind === 'position') return `#position=${formatPosition(link.position)}`;
  const { layout, start } = link;
  const board = `#board=${formatGrid(layout)}:${base64urlnopad.encode(toBitmap(layout))}`;
  return start === undefined ? board : `${board}&start=${pointOf(layout, start).join(',')}`;
}

function parseFields(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const field of unescape(text).split('&').filter(Boolean)) {
    const [name = '', ...value] = field.split('=');
    if (fields.has(name))
      throw new InputError('link', name, message('error.link.twice', { name: quote(name) }));
    fields.set(name, value.join('=').trim());
  }
  return fields;
}

/** Mail and chat programs often escape the colon and the comma. */
function unescape(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError('link', 'link', message('error.link.escape'));
  }
}

function allowOnly(fields: Map<string, string>, names: readonly string[]): void {
  for (const name of fields.keys()) {
    if (names.includes(name)) continue;
    throw new InputError(
      'link',
      name,
      message('error.link.field', { names: allOf(names), found: quote(name) }),
    );
  }
}

function parseLayout(text: string): Layout {
  const [, width, height, bits = ''] = /^(\d+)x(\d+):([^=]*)=*$/i.exec(text) ?? [];
  if (width === undefined) {
    throw new InputError('link', 'board', message('error.link.board', { found: quote(text) }));
  }
  const grid = checkBoardSize({ width: Number(width), height: Number(height), mines: 0 });
  const stray = /[^\w-]/u.exec(bits)?.[0];
  if (stray !== undefined) {
    throw new InputError('link', 'board', message('error.link.mines', { found: quote(stray) }));
  }
  const length = Math.ceil((Math.ceil(area(grid) / 8) * 8) / 6);
  if (bits.length !== length) {
    const fault = bits.length < length ? 'error.link.short' : 'error.link.long';
    const values = { board: formatGrid(grid), expected: length, found: bits.length };
    throw new InputError('link', 'board', message(fault, values));
  }
  return layoutFromBitmap(grid, decodeBits(bits));
}

function decodeBits(bits: string): Uint8Array {
  try {
    return base64urlnopad.decode(bits);
  } catch {
    // Length and alphabet are right, so what is left to go wrong is a bit past the last byte.
    throw new InputError('link', 'board', message('error.link.last-character'));
  }
}

function parseStart(text: string, layout: Layout): Cell {
  const start = checkedCellAt(layout, parsePoint(text));
  if (layout.isMine[start])
    throw new InputError('link', 'start', message('error.link.start', { start: text }));
  return start;
}

/** As in `.mine`, F is a given mine. The rest are no evidence: a flag, and a loss's mines. */
const TILES = new Map<string, Tile>([
  ['H', Tile.hidden],
  ['F', Tile.givenMine],
  ['P', Tile.flag],
  ['M', Tile.mine],
  ['E', Tile.exploded],
  ['W', Tile.wrongFlag],
]);
const SYMBOLS = new Map(Array.from(TILES, ([symbol, tile]) => [tile, symbol]));

/** A character a cell, row by row. The size lacks its mines if they are not known. */
function formatPosition(position: ShownPosition): string {
  const { mines, cut } = position;
  // A game's position is written as the first release wrote it, with nothing but the evidence.
  const isGame = mines !== undefined && !cut;
  const symbolOf = (tile: Tile): string =>
    isOpen(tile)
      ? String(tile)
      : isGame && tile !== Tile.givenMine
        ? 'H'
        : (SYMBOLS.get(tile) ?? 'H');
  const isPlain = !cut || (cut.length === 0 && mines !== undefined);
  return `${formatShownSize(position)}:${Array.from(position.tiles, symbolOf).join('')}${isPlain ? '' : `&cut=${formatSides(cut)}`}`;
}

function parsePosition(text: string, sides: string | undefined): ShownPosition {
  const [sizeText = '', ...rest] = text.split(':');
  const cut = sides === undefined ? undefined : parseSides(sides);
  const [size, cells] = [parseShownSize(sizeText, Boolean(cut?.length)), rest.join(':')];
  const stray = /[^0-8FHPMEW]/u.exec(cells)?.[0];
  const fault =
    stray !== undefined
      ? message('error.link.cell', { found: quote(stray) })
      : cells.length !== area(size) &&
        message('error.link.cells', { expected: area(size), found: cells.length });
  if (fault) throw new InputError('link', 'position', fault);
  const tiles = Uint8Array.from(cells, (symbol) => TILES.get(symbol) ?? Number(symbol));
  return { ...size, tiles, ...(cut && { cut }) };
}

/** The total of a crop is that of the whole board, which may be more than the crop could hold. */
function parseShownSize(text: string, isCut: boolean): Omit<ShownPosition, 'tiles'> {
  const [, across, down, mines] = /^(\d+)x(\d+)(?:x(\d{1,6}))?$/i.exec(text) ?? [];
  if (across === undefined || (mines !== undefined && !isCut)) return parseBoardSize(text);
  const { width, height } = checkBoardSize({
    width: Number(across),
    height: Number(down),
    mines: 0,
  });
  return { width, height, ...(mines !== undefined && { mines: Number(mines) }) };
}
