/** Rows of `#` and `.`, separated by spaces. */
export type Glyph = string;

export const DIGITS: readonly Glyph[] = [
  '....##.... ...###.... ..####.... .#####.... ...###.... ...###.... ...###.... ...###.... .#######.. .#######..',
  '.########. ########## ###....### .......### .....####. ...####... .####..... ####...... ########## ##########',
  '#########. ########## .......### .......### ...######. ...######. .......### .......### ########## #########.',
  '###...###. ###...###. ###...###. ###...###. ########## ########## ......###. ......###. ......###. ......###.',
  '########## ########## ###....... ###....... #########. ########## .......### .......### ########## #########.',
  '.########. #########. ###....... ###....... #########. ########## ###....### ###....### ########## .########.',
  '########## ########## .......### ......###. ......###. .....###.. .....###.. ....###... ....###... ....###...',
  '.########. ########## ###....### ###....### .########. .########. ###....### ###....### ########## .########.',
];

export const QUESTION: Glyph =
  '.####. ##..## ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##..';

export const PENNANT: Glyph =
  '...##... .####... #####... .####... ...##... ........ ........ ........ ........ ........';

export const POLE: Glyph =
  '........ ........ ........ ........ ........ ....#... ....#... ..####.. ######## ########';

export const TARGET: Glyph =
  '..####.. .#....#. #......# #..##..# #..##..# #......# .#....#. ..####..';

export const CROSS: Glyph =
  '##......## .##....##. ..##..##.. ...####... ....##.... ....##.... ...####... ..##..##.. .##....##. ##......##';

/** Draws a glyph in the middle of a cell of 16 dots, with every dot's edges on whole pixels. */
export function drawGlyph(
  context: CanvasRenderingContext2D,
  glyph: Glyph,
  size: number,
  colour: string,
): void {
  const rows = glyph.split(' ');
  const edge = (dot: number, dots: number): number =>
    Math.round(size / 2 + ((dot - dots / 2) * size) / 16);
  context.fillStyle = colour;
  rows.forEach((row, y) => {
    const top = edge(y, rows.length);
    const height = edge(y + 1, rows.length) - top;
    for (const { 0: run, index: x } of row.matchAll(/#+/g)) {
      const left = edge(x, row.length);
      context.fillRect(left, top, edge(x + run.length, row.length) - left, height);
    }
  });
}
