import { describe, expect, test } from 'vitest';
import { orRefusal } from '../../core/input-error.ts';
import { readFile } from '../read-file.ts';
import { summarizeFile } from '../summary.ts';
import { UnclearText } from './typed.ts';

const read = (text, reading) =>
  summarizeFile(readFile(new TextEncoder().encode(text), '', reading));

const P = '01HH 02HH 01HH';
const FLAGGED = '01FH 02HH 01HH';
const CORNER = '001HH 012HH 01FHH 123HH HHHHH';

/** A name, the text, its rows, and its total if it gives one. */
const POSTS = [
  ['dots and crosses', '. 1 x x\n. 2 x x\n. 1 x x\n', P],
  ['a size above other symbols', '4x3x3\n.1??\n.2??\n.1*?\n', '01HH 02HH 01FH', 3],
  ['keycaps', '0️⃣1️⃣🚩⬜\n0️⃣2️⃣⬜⬜\n0️⃣1️⃣⬜⬜', FLAGGED],
  ['digits that look like hex', '01110000\n01F10111\n011101HH', '01110000 01F10111 011101HH'],
  ['JSON', '[[0,1,-1,-1],[0,2,-1,-1],[0,1,-1,-1]]', P],
  [
    'a Markdown table',
    '| 0 | 1 | ? | ? |\n|---|---|---|---|\n| 0 | 2 | ? | ? |\n| 0 | 1 | ? | ? |',
    P,
  ],
  ['a question around it', 'Is there a safe move here?\n\n_1##\n_2##\n_1##\n\nThanks!', P],
  ['dots for covers', '01..\n02..\n01..', P],
  ['dashes for covers', '0 1 - -\n0 2 - -\n0 1 - -', P],
  ['stars for covers', '01**\n02**\n01**', P],
  ['a quoted mail', 'On Monday you wrote:\n> > -1UU\n> > -2UU\n> > -1UU', P],
  ['a code fence', 'stuck :(\n```text\n.1F#\n.2##\n.1##\n```\nany ideas', FLAGGED],
  ['an indent', '    0 1 ? ?\n    0 2 ? ?\n    0 1 ? ?', P],
  ['BBCode', '[code]01??\r\n02??\r\n01??[/code]', P],
  ['a blank line after each row', '0 1 X X\n\n0 2 X X\n\n0 1 X X\n', P],
  [
    'spoilers',
    ':zero::one:||:blue_square:||||:blue_square:||\n:zero::two:||:blue_square:||||:blue_square:||\n:zero::one:||:blue_square:||||:blue_square:||',
    P,
  ],
  ['Reddit’s spoilers', '0 1 >!?!< >!?!<\n0 2 >!?!< >!?!<\n0 1 >!?!< >!?!<', P],
  ['two squares', '⬜⬜1️⃣🟦🟦\n⬜1️⃣2️⃣🟦🟦\n⬜1️⃣🚩🟦🟦\n1️⃣2️⃣3️⃣🟦🟦\n🟦🟦🟦🟦🟦', CORNER],
  ['spaced emoji', '⬛ 1️⃣ 🚩 ⬜\n⬛ 2️⃣ ⬜ ⬜\n⬛ 1️⃣ ⬜ ⬜', FLAGGED],
  ['full-width digits', '０１■■\n０２■■\n０１■■', P],
  ['LeetCode', 'board = [["B","1","E","E"],["B","2","E","E"],["B","1","E","E"]]', P],
  [
    'Python',
    'grid = [\n    [0, 1, None, None],\n    [0, 2, None, None],\n    [0, 1, None, None],\n]',
    P,
  ],
  [
    'NumPy',
    'array([[ 0.,  1., -1., -1.],\n       [ 0.,  2., -1., -1.],\n       [ 0.,  1., -1., -1.]])',
    P,
  ],
  ['NumPy’s print', '[[ 0  1 -1 -1]\n [ 0  2 -1 -1]\n [ 0  1 -1 -1]]', P],
  ['C', "char b[3][4] = {{'0','1','#','#'},\n {'0','2','#','#'},\n {'0','1','#','#'}};", P],
  ['blank strings', "[[' ', '1', '?', '?'], [' ', '2', '?', '?'], [' ', '1', '?', '?']]", P],
  ['a list of strings', '["01HH", "02HH", "01HH"]', P],
  ['an object', '{"rows": ["01FH", "02HH", "01HH"], "mines": 3}', FLAGGED, 3],
  [
    'JSON with an item to a line',
    JSON.stringify(
      [
        [0, 1, 9, 9],
        [0, 2, 9, 9],
        [0, 1, 9, 9],
      ],
      null,
      2,
    ),
    P,
  ],
  ['a spreadsheet with empty covers', '0\t1\t\t\r\n0\t2\t\t\r\n0\t1\t\t\r\n', P],
  ['a spreadsheet with empty ground', '\t1\tx\tx\n\t2\tx\tx\n\t1\tx\tx', P],
  [
    'a spreadsheet with its headings',
    '\tA\tB\tC\tD\n1\t0\t1\t?\t?\n2\t0\t2\t?\t?\n3\t0\t1\t?\t?',
    P,
  ],
  ['a stray blank line', '01??\n \n02??\n01??', P],
  [
    'a spreadsheet’s spare cells',
    '||||\n0|1|?|?|\n0|2|?|?|\n||||\n0|1|?|?|'.replaceAll('|', '\t'),
    P,
  ],
  ['commas', '0,1,F,?\n0,2,?,?\n0,1,?,?', FLAGGED],
  ['semicolons and quotes', '"0";"1";"?";"?"\n"0";"2";"?";"?"\n"0";"1";"?";"?"', P],
  ['commas with empty covers', '0,1,,\n0,2,,\n0,1,,', P],
  ['numbered both ways', '  1 2 3 4\n1 . 1 # #\n2 . 2 # #\n3 . 1 # #', P],
  [
    'numbered from 0, with rules',
    '   0 1 2 3\n  +--------\n0 | 0 1 ? ?\n1 | 0 2 ? ?\n2 | 0 1 ? ?',
    P,
  ],
  ['a chessboard’s labels', '3 . 1 # #\n2 . 2 # #\n1 . 1 # #\n  a b c d', P],
  ['lettered rows', '  1 2 3 4\nA 0 1 ? ?\nB 0 2 ? ?\nC 0 1 ? ?', P],
  ['named rows', 'Row 1: 0 1 H H\nRow 2: 0 2 H H\nRow 3: 0 1 H H', P],
  ['a numbered list', '1. 01HH\n2. 02HH\n3. 01HH', P],
  ['bullets', '- 01HH\n- 02HH\n- 01HH', P],
  [
    'a drawn grid',
    '+---+---+---+---+\n|   | 1 | # | # |\n+---+---+---+---+\n|   | 2 | # | # |\n+---+---+---+---+\n|   | 1 | # | # |\n+---+---+---+---+',
    P,
  ],
  ['a frame', '┌────┐\n│·1▓▓│\n│·2▓▓│\n│·1▓▓│\n└────┘', P],
  [
    'a table with headings',
    '|   | A | B | C | D |\n|:-:|:-:|:-:|:-:|:-:|\n| 1 | 0 | 1 | ? | ? |\n| 2 | 0 | 2 | ? | ? |\n| 3 | 0 | 1 | ? | ? |',
    P,
  ],
  ['brackets', '[0][1][ ][ ]\n[0][2][ ][ ]\n[0][1][ ][ ]', P],
  ['slashes', '01HH/02HH/01HH', P],
  ['blanks for ground', '  1##\n 12##\n 1F##\n123##\n#####', CORNER],
  ['spaced blanks', '    1 # #\n  1 2 # #\n  1 F # #\n1 2 3 # #\n# # # # #', CORNER],
  ['an underlined title', 'My board\n--------\n01HH\n02HH\n01HH\nHmm...', P],
  ['a total in a sentence', 'There are 3 mines in total. What now?\n01??\n02??\n01??', P, 3],
  ['a total below', '01??\n02??\n01??\nMines: 3', P, 3],
  ['a counter', '2 mines left\n01F?\n02??\n01??', FLAGGED, 3],
  ['a total in words', 'A 4x3 board with three bombs:\n01??\n02??\n01??', P, 3],
  ['a key', 'o = unopened, ! = flag\n01!o\n02oo\n01oo', FLAGGED],
  ['escaped Markdown', '0 1 \\* \\_\n0 2 \\_ \\_\n0 1 \\_ \\_', FLAGGED],
  ['a lost game', '0️⃣1️⃣💣⬜\n0️⃣2️⃣⬜⬜\n0️⃣1️⃣💥⬜', '01*H 02HH 01*H'],
  [
    'a terminal’s colours',
    '. \x1B[34m1\x1B[0m # #\n. \x1B[32m2\x1B[0m # #\n. \x1B[34m1\x1B[0m # #',
    P,
  ],
  ['a size in two numbers', '3 4\n01??\n02??\n01??', P],
  ['the cell asked about', 'Is the ? safe\n01##\n02?#\n01##', P],
];

describe('typed text', () => {
  test.each(POSTS)('reads %s', (_, text, rows, mines = NaN) => {
    expect(read(text)).toMatchObject({ format: 'text', rows: rows.split(' '), mines });
  });

  test('tells the legend that it used', () => {
    expect(read('. 1 x x\n. 2 x x\n. 1 x x').legend).toEqual({ '.': 'empty', x: 'covered' });
  });

  test('gives the readings that differ, and takes the one chosen', () => {
    const text = '. 1 x\n. 1 1';
    const refusal = orRefusal(() => read(text));
    expect(refusal).toBeInstanceOf(UnclearText);
    expect(refusal.readings.map(({ legend }) => legend['.'])).toEqual(['empty', 'covered']);
    expect(refusal.message).toContain('(2) "." is covered');
    expect(read(text, 2).rows).toEqual(['H1F', 'H11']);
    expect(read(`. = empty\n${text}`).rows).toEqual(['01H', '011']);
  });

  test('takes every side as cut unless a total or a size makes it whole', () => {
    const cutOf = (title) => read(`${title}\n01HH\n02HH\n01HH`).cut.length;
    const titles = ['Help', '3 mines', 'All of a 4x3 board', 'Expert, 99 mines', '9x9, 4 mines'];
    expect(titles.map(cutOf)).toEqual([4, 0, 0, 4, 4]);
  });

  test('reads mines among dots as a layout', () => {
    expect(read('*..\n..*').mineCells).toEqual([
      [0, 0],
      [2, 1],
    ]);
  });

  test.each([
    ['01HH\n02H\n01HH', 'Row 2 has 3 cells, but the first has 4.'],
    ['01HH\n02HH\n01ZH', '"Z" stands for no cell'],
    ['n/a,1,H,H\n0,2,H,H\n0,1,H,H', '"n/a" stands for no cell'],
    ['0;1;H;H\n0;2;H;H\n0;1;#REF!;H', '"#REF!" stands for no cell'],
    ['01HH\n02HH\n\nand then\n\n01HH\n01HH', '2 boards'],
    ['Dear diary', 'as in 01HH / 02HH / 01FH'],
    ['2024\n1066', 'no format'],
    ['01HH\n'.repeat(70_000), 'limit of 300,000 characters'],
  ])('refuses text %#', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  test('reads the example that it gives', () => {
    expect(read('01HH / 02HH / 01FH').rows).toEqual(['01HH', '02HH', '01FH']);
  });
});

describe('a link in a text', () => {
  test.each([
    [
      'See https://example.org/?board=4x3x3&analysis=aeadaaadblTbsTblT.',
      { rows: P.split(' '), mines: 3 },
    ],
    [
      '(http://127.0.0.1:7337/#position=3x2x1:1HHHHH), I think',
      { rows: ['1HH', 'HHH'], mines: 1, cut: [] },
    ],
    [
      '<https://example.org/#position=2x1%3A1P&amp;cut=top,left>',
      { rows: ['1F'], mines: NaN, cut: ['top', 'left'] },
    ],
    ['[this](https://example.org/#board=3x2:BA&start=0,0)', { mineCells: [[2, 1]], start: [0, 0] }],
    [
      'Try 4x4:3,3,u8400!',
      {
        mineCells: [
          [0, 0],
          [1, 1],
        ],
        start: [3, 3],
      },
    ],
    ['5x5:2,1,m416e9a8', { mines: 3, start: [2, 1] }],
  ])('opens %s', (text, summary) => {
    expect(read(text)).toMatchObject({ format: 'link', ...summary });
  });

  test.each([
    ['9x9:r10,u,0123', 'holds no mines yet'],
    ['4x4:3,3,u84', 'cut short'],
    ['?analysis=aeadaaadblTbsT', 'has 12 cells, but the link has 8'],
    ['https://example.org/#new=9x9x10', 'starts a new game'],
  ])('refuses %s', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});
