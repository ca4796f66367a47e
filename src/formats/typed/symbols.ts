// What people write for a cell. A digit from 0 to 8 always means itself.

/** `flag` is any mark of a mine: in a post, it is only what its writer believes. */
export type Meaning = 'empty' | 'covered' | 'flag' | 'exploded';

/** The likeliest meaning comes first. */
const USES: readonly [symbols: Iterable<string>, meanings: readonly Meaning[]][] = [
  ['?#HhUuCc@%&+■█▓▒▪◼◾▣▩▦☐❓❔🔲🔳', ['covered']],
  [['-1', 'null', 'None', 'nil', 'NaN', 'nan'], ['covered']],
  ['FfMmP!⚑⚐►▶¶🚩🏴🏳🏁⛳💣❗', ['flag']],
  [['-2'], ['flag']],
  ['💥', ['exploded']],
  [
    ['', ...Array.from('._-–—·•∙~/oO')],
    ['empty', 'covered'],
  ],
  ['Ee□▢▫◻◽░⬜⬛⏹🟦🟩🟪🟫🟨🟧🟥', ['covered', 'empty']],
  ['xX×❌✖9', ['covered', 'flag']],
  ['*✱', ['flag', 'covered']],
  ['Bb', ['empty', 'flag']],
];

const MEANINGS = new Map(
  USES.flatMap(([symbols, meanings]) => Array.from(symbols, (symbol) => [symbol, meanings])),
);

/** The symbols that draw a mine, rather than a flag. */
export const MINE_SYMBOLS = new Set('*✱MmxXBb💣');

export function isNumber(symbol: string): boolean {
  return symbol.length === 1 && symbol >= '0' && symbol <= '8';
}

export function isSymbol(text: string): boolean {
  return isNumber(text) || MEANINGS.has(text);
}

export function meaningsOf(symbol: string): readonly Meaning[] {
  return MEANINGS.get(symbol) ?? [];
}

/** Chat programs copy an emoji as its name between colons. */
export const EMOJI_NAMES = new Map([
  ...'zero one two three four five six seven eight'
    .split(' ')
    .map((name, number) => [name, String(number)] as const),
  ...Object.entries({
    bomb: '💣',
    boom: '💥',
    collision: '💥',
    triangular_flag_on_post: '🚩',
    triangular_flag: '🚩',
    flag: '🚩',
    question: '❓',
    grey_question: '❔',
    x: '❌',
    white_large_square: '⬜',
    black_large_square: '⬛',
    white_square_button: '🔳',
    black_square_button: '🔲',
    blue_square: '🟦',
    green_square: '🟩',
    brown_square: '🟫',
  }),
]);
