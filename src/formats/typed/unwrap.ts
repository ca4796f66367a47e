// Takes off what a forum, a chat or a program puts around rows, and leaves a row to a line.

import { EMOJI_NAMES, isSymbol } from './symbols.ts';

/** Colours of a terminal, marks that take no space, and the keycap that makes a digit an emoji. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /\x1B\[[\d;]{0,20}m|[\u200B\u200E\u200F\u2060\uFEFF\x1A]|\uFE0E|\uFE0F|\u20E3/g;
const TAGS =
  /\[\/?(?:code|quote|spoiler|pre|tt)(?:=[^\]\n]{0,40})?\]|<\/?(?:pre|code|p|br) ?\/?>/gi;
const FENCE = /(?:```|^~~~(?=[a-z]))(?:[a-z]{2,12}$)?|"""|'''/gm;
const ENTITIES: Record<string, string> = { '&gt;': '>', '&nbsp;': ' ', '&quot;': '"' };
const INNERMOST_BRACKETS = /[[({]([^[\](){}]*)[\])}]/g;

export function unwrap(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .replace(/\r{0,3}\n|\r|\\n/g, '\n')
    .replace(UNSEEN, '')
    .replace(/&(?:gt|nbsp|quot);/g, (entity) => ENTITIES[entity]!)
    .replace(TAGS, '\n')
    .replace(FENCE, '\n')
    .replace(/:(\w{1,30}):/g, (code, name: string) => EMOJI_NAMES.get(name) ?? code)
    .replace(/\\([*_#.!|-])/g, '$1')
    .replace(/[│┃║¦]/g, '|')
    .replace(/[“”]/g, '"')
    .replace(/−/g, '-');
  const lines = plain.replace(INNERMOST_BRACKETS, listAsRows).split('\n').map(unwrapLine);
  return lines.flatMap(splitAtSlashes);
}

/** A list of cells is a row, and a list of strings is a row each. */
function listAsRows(whole: string, inside: string): string {
  const items = inside.match(/"[^"]*"|'[^']*'|[^\s,]+/g) ?? [];
  if (items.length < 2) return whole;
  if (items.every((item) => isSymbol(bareField(item))))
    return `\n[\n${items.map(bareField).join('\t')}\n]\n`;
  return items.every((item) => /^["']/.test(item)) ? `\n${items.join('\n')}\n` : whole;
}

/** Without its padding, its quotes, its bold type, or the point of a whole number. */
export function bareField(field: string): string {
  const text = field.trim();
  if (text.length < 2) return text;
  const inside = /^(["'`]|\*\*)(.*)\1$/.exec(text)?.[2]?.trim() ?? text;
  return inside.replace(/^(-?\d)\.0*$/, '$1');
}

function unwrapLine(line: string): string {
  const bare = withoutSpoilers(line.replace(/>!(.{1,8}?)!</g, '$1'))
    .replace(/^ {0,8}(?:> ?)+/, '')
    .replace(/^ {0,8}\/\/ /, '')
    .replace(/^ {0,8}[-*•] (?=[^\s|,]{3,}$)/, '');
  const text = bare.trim();
  // A line that is one string, or one row of brackets with a cell in each.
  const quoted = /^(["'`])([^"'`]{2,})\1[,;]?$/.exec(text)?.[2];
  if (quoted !== undefined) return quoted;
  return bare.replace(/(?:\[[^[\]]{1,3}\] ?){2,}/u, (cells) =>
    cells.trim().replace(/\] ?\[|[[\]]/g, '|'),
  );
}

/** In a table, two bars in a row are an empty cell. There, some bar stands alone. */
function withoutSpoilers(line: string): string {
  const bare = line.replace(/\|\|([^|]+)\|\|/g, '$1');
  return bare.includes('|') ? line : bare;
}

/** Rows on one line, as in `01HH/02HH/01HH`. */
function splitAtSlashes(line: string): string[] {
  const rows = line.split('/').map((row) => row.trim());
  const { length } = rows[0]!;
  const isRow = (row: string): boolean =>
    row.length === length && Array.from(row).every((each) => each === ' ' || isSymbol(each));
  return rows.length > 1 && length > 2 && rows.every(isRow) ? rows : [line];
}
