import { describe, expect, it } from 'vitest';
import { dice } from '../../test/picture-glyphs.ts';
import {
  cropped,
  drawBoard,
  drawNoBoard,
  NOT_BOARDS,
  pixelsOf,
  playedRows,
  recompressed,
  rescaled,
} from '../../test/pictures.ts';
import { readPicture } from './read-picture.ts';

const ROWS = playedRows(dice('a game'), { width: 12, height: 10 });
const SCENE = { seed: 'look 1', pitch: 24, origin: [40, 80] };
const draw = (rows = ROWS, scene = {}) => drawBoard(rows, { ...SCENE, ...scene });
const read = (canvas, options) => readPicture(pixelsOf(canvas), options);
const withCell = (rows, [x, y], symbol) =>
  rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1));
const find = (rows, symbol) => {
  const y = rows.findIndex((row) => row.includes(symbol));
  return [rows[y].indexOf(symbol), y];
};

describe('a whole board in a window', () => {
  it.each([1, 2, 3, 4, 5, 6])('is read in look %i', (look) => {
    const reading = read(draw(ROWS, { seed: `look ${look}`, pitch: 19.3 + 3 * look }));
    expect(reading).toMatchObject({ rows: ROWS, cut: [], exploded: null, mines: null });
  });

  it('gives the place of its cells in pixels', () => {
    const { origin, pitch, columns, rows } = read(draw(ROWS, { pitch: 23.4 })).lattice;
    expect([columns, rows]).toEqual([12, 10]);
    expect(Math.hypot(origin[0] - 40, origin[1] - 80)).toBeLessThan(2);
    expect(Math.hypot(pitch[0] - 23.4, pitch[1] - 23.4)).toBeLessThan(0.2);
  });

  it.each([0.7, 1.37, 3])('is read at %f times its size', (scale) => {
    expect(read(rescaled(draw(), scale)).rows).toEqual(ROWS);
  });

  it('is read from a JPEG', async () => {
    expect(read(await recompressed(draw(), 60)).rows).toEqual(ROWS);
  });

  it('puts cells in one group just when they show the same', () => {
    const { groups, doubtful } = read(draw());
    const pairs = new Set(groups.flat().map((group, cell) => `${group} ${ROWS.join('')[cell]}`));
    expect(doubtful).toEqual([]);
    expect(pairs.size).toBe(new Set(ROWS.join('')).size);
    expect(pairs.size).toBe(new Set(groups.flat()).size);
  });

  it('takes a question mark as covered', () => {
    expect(read(draw(withCell(ROWS, find(ROWS, 'H'), '?'))).rows).toEqual(ROWS);
  });

  it('is all covered before the first move', () => {
    const rows = Array(9).fill('HHHHHHHHH');
    expect(read(draw(rows)).rows).toEqual(rows);
  });

  it('shows the mines of a lost game, and which exploded', () => {
    const lost = playedRows(dice('a game'), { width: 12, height: 10 }, true);
    expect(read(draw(lost))).toMatchObject({
      rows: lost.map((row) => row.replace('X', '*')),
      exploded: find(lost, 'X'),
    });
  });

  it('tells the total once nothing is covered', () => {
    const rows = [
      '1F1001F1',
      '11100111',
      '00011100',
      '1101F100',
      'F1122100',
      '111F1011',
      '0011101F',
    ];
    expect(read(draw(rows))).toMatchObject({ rows, mines: 6 });
  });
});

describe('doubt', () => {
  it('falls on a number that cannot be met', () => {
    const rows = [
      '1F1001HH',
      '111001HH',
      '000012HH',
      '00002HHH',
      '00003HHH',
      '00002HHH',
      '000012HH',
    ];
    expect(read(draw(withCell(rows, [1, 4], '3'))).doubtful).toContainEqual([1, 4]);
  });

  it('falls on a cell under a pointer', () => {
    const canvas = draw();
    const [x, y] = find(ROWS, '2');
    const pen = canvas.getContext('2d');
    pen.translate(40 + 24 * x, 80 + 24 * y);
    pen.fillStyle = '#f0f';
    for (const corner of [
      [5, 3],
      [21, 14],
      [8, 22],
    ])
      pen.lineTo(...corner);
    pen.fill();
    expect(read(canvas).doubtful).toContainEqual([x, y]);
  });
});

describe('a crop', () => {
  it('drops the slivers of cells, and is cut on their sides only', () => {
    const reading = read(cropped(draw(), 0, 0, 40 + 8.3 * 24, 80 + 7.4 * 24));
    expect(reading.rows).toEqual(ROWS.slice(0, 7).map((row) => row.slice(0, 8)));
    expect(reading.cut).toEqual(['right', 'bottom']);
  });

  it('is cut on every side when no frame shows', () => {
    const reading = read(cropped(draw(), 40 + 24, 80 + 24, 40 + 11 * 24, 80 + 9 * 24));
    expect(reading.cut).toEqual(['top', 'right', 'bottom', 'left']);
  });
});

describe('corners', () => {
  it('place the grid, in either order and a few pixels off', () => {
    const corners = [
      [40 + 9 * 24 + 4, 80 - 3],
      [40 + 24 - 5, 80 + 8 * 24 + 5],
    ];
    expect(read(draw(), { corners }).rows).toEqual(ROWS.slice(0, 8).map((row) => row.slice(1, 9)));
  });

  it.each([
    [
      [50, 90],
      [52, 91],
    ],
    [
      [-900, -900],
      [-500, -500],
    ],
    [
      [NaN, 0],
      [Infinity, 100],
    ],
  ])('are refused at %j and %j', (...corners) => {
    expect(() => read(draw(), { corners })).toThrow('No grid of cells was found');
  });
});

describe('a refusal', () => {
  it.each(NOT_BOARDS)('meets a picture of %s', (kind) => {
    expect(() => read(drawNoBoard(kind, 'test'))).toThrow('No Minesweeper board');
  });

  it.each([
    [1, 1],
    [1, 5000],
    [5000, 1],
  ])('meets a picture of %i by %i pixels', (width, height) => {
    const data = new Uint8Array(width * height * 4);
    expect(() => readPicture({ width, height, data })).toThrow('No Minesweeper board');
  });

  it('meets pixels that do not fill the picture', () => {
    expect(() => readPicture({ width: 9, height: 9, data: new Uint8Array(8) })).toThrow('damaged');
  });
});
