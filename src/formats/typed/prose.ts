// What the words around a position say of it.

import type { Meaning } from './symbols.ts';

export interface Statements {
  /** In either order, since people write both. */
  readonly sides?: readonly [number, number];
  /** Whether the sides came on a line of their own, as in a `.mine` file. */
  readonly hasHeader: boolean;
  readonly total?: number;
  /** As a game's counter shows it: the total less the flags. */
  readonly minesLeft?: number;
  readonly meanings: ReadonlyMap<string, Meaning>;
}

const SIZE = /\b(\d{1,7}) ?[x×] ?(\d{1,7})(?: ?[x×/] ?(\d{1,7}))?\b/i;
const HEADER = /^\s*\d+ ?[x×] ?\d+ ?[x×] ?\d+\s*$/i;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const COUNT = String.raw`(\d{1,3}(?:,\d{3})|\d{1,7}|${NUMBER_WORDS.join('|')})`;
const MINES = '(?:mines?|bombs?|💣)';
const LEFT = '(?:left|remain(?:ing|s)?|to go|to find|unflagged)';
const IS = String.raw`["']? ?(?:[:=]|is|are|of)? {0,4}`;
const pattern = (source: string): RegExp => new RegExp(source, 'giu');

const MINES_LEFT = [
  pattern(String.raw`\b${COUNT} (?:more )?(?:${MINES} )?(?:are |is |still )?${LEFT}`),
  pattern(
    String.raw`(?:${MINES}[ _]?${LEFT}|${LEFT}[ _]${MINES}|counter(?: says| shows)?)${IS}${COUNT}\b`,
  ),
];
const TOTAL = [
  pattern(
    String.raw`(?:${MINES}(?:[ _]?(?:count|total)| in total)?|total)["']? ?(?:[:=]|is) {0,4}${COUNT}\b`,
  ),
  // "The 2 touches one mine" tells of a cell, not of the board.
  pattern(
    String.raw`(?<!(?:touch(?:es)?|needs?|least|most|these|those|flagged|found) )\b${COUNT}[ -]?(?:total )?${MINES}(?![a-z])(?! (?:next|near|around|here|${LEFT}))`,
  ),
  pattern(String.raw`^\s*${MINES} ${COUNT}\s*$`),
];

const DEFINITION =
  /(?:^|[\s(,;])["'`]?([^\s"'`]|-\d)["'`]?(?:'?s)? ?(?:=|:|is|are|means?|marks?|for) ?(?:an? |the |my )?([a-z]+)/giu;
const MEANING_WORDS: readonly [RegExp, Meaning][] = [
  [/^(?:covered|hidden|unknown|unopened|unrevealed|unclicked|closed)/i, 'covered'],
  [/^(?:empty|blank|open|zero|revealed|clear)/i, 'empty'],
  [/^(?:flag|mine|bomb)/i, 'flag'],
];

export function readProse(lines: readonly string[]): Statements {
  const size = lines.map((line) => SIZE.exec(line)).find((match) => match !== null);
  const minesLeft = countIn(lines, MINES_LEFT);
  return {
    sides: size && [Number(size[1]), Number(size[2])],
    hasHeader: lines.some((line) => HEADER.test(line)),
    total: size?.[3] === undefined ? countIn(lines, TOTAL) : Number(size[3]),
    minesLeft,
    meanings: new Map(lines.flatMap(definitionsIn)),
  };
}

/** Nothing if the text gives two counts, since a wrong total would prove what is false. */
function countIn(lines: readonly string[], patterns: readonly RegExp[]): number | undefined {
  const found = lines.flatMap((line) => patterns.flatMap((each) => [...line.matchAll(each)]));
  const counts = new Set(found.map(([, count]) => numberOf(count!)));
  return counts.size === 1 ? [...counts][0] : undefined;
}

function numberOf(count: string): number {
  const index = NUMBER_WORDS.indexOf(count.toLowerCase());
  return index < 0 ? Number(count.replace(',', '')) : index;
}

function definitionsIn(line: string): [string, Meaning][] {
  return [...line.matchAll(DEFINITION)].flatMap(([, symbol, word]): [string, Meaning][] => {
    const meaning = MEANING_WORDS.find(([words]) => words.test(word!))?.[1];
    return meaning ? [[symbol!, meaning]] : [];
  });
}
