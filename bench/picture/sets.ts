// The sets of pictures on which the reader is measured.

import type { Canvas } from '@napi-rs/canvas';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/picture/pixels.ts';
import { dice } from '../../test/picture-glyphs.ts';
import {
  canvasOf,
  cropped,
  drawBoard,
  pixelsOf,
  playedRows,
  recompressed,
  rescaled,
} from '../../test/pictures.ts';
import { FONTS } from './fonts.ts';
import { outcomeOf, tryReading, type Case } from './outcome.ts';

export type Cases = () => AsyncGenerator<Case>;

interface Entry extends Omit<Case, 'picture'> {
  readonly exotic: boolean;
}

const GRIDS = [
  { width: 9, height: 9 },
  { width: 16, height: 16 },
  { width: 30, height: 16 },
  { width: 12, height: 19 },
];

/** Looks from the trainer's family, but from seeds that it never draws. A third are JPEG. */
export async function* drawnCases(): AsyncGenerator<Case> {
  for (const index of range(100)) {
    const name = `drawn-${index}`;
    const luck = dice(`${name} game`);
    const rows = playedRows(luck, luck.pick(GRIDS), luck.chance(0.2));
    const canvas = drawBoard(rows, { seed: name, pitch: luck.between(16, 44), fonts: FONTS });
    const picture = pixelsOf(index % 3 === 0 ? await recompressed(canvas, 75) : canvas);
    yield { name, picture, rows: rows.map((row) => row.replace('X', '*')), cropped: false };
  }
}

export function corpusSets(folder: string): Record<string, Cases> {
  const entries = readFileSync(join(folder, 'index.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Entry);
  const set = (change: (canvas: Canvas) => Canvas | Promise<Canvas>, exotic = false): Cases =>
    async function* () {
      for (const entry of entries.filter((each) => each.exotic === exotic)) {
        const canvas = await canvasOf(readFileSync(join(folder, entry.name)));
        yield { ...entry, picture: pixelsOf(await change(canvas)) };
      }
    };
  const original = set((canvas) => canvas);
  const scales = [0.5, 0.77, 1.37, 3].map((scale): [string, Cases] => [
    `corpus at ${scale}x`,
    set((canvas) => rescaled(canvas, scale)),
  ]);
  return {
    corpus: original,
    'corpus, exotic': set((canvas) => canvas, true),
    ...Object.fromEntries(scales),
    'corpus as JPEG 60': set((canvas) => recompressed(canvas, 60)),
    'corpus, cropped': () => crops(original, folder),
  };
}

/** A random part of each whole board, cut a little off the lines between its cells. */
async function* crops(cases: Cases, folder: string): AsyncGenerator<Case> {
  for await (const whole of cases()) {
    const reading = tryReading(whole.picture);
    if (whole.cropped || !reading || outcomeOf(whole, reading) !== 'right') continue;
    const { origin, pitch, columns, rows } = reading.lattice;
    const { between } = dice(whole.name);
    const line = (count: number, low: number, high: number) =>
      Math.round(count * between(low, high));
    const [left, right] = [line(columns, 0, 0.3), line(columns, 0.7, 1)];
    const [top, bottom] = [line(rows, 0, 0.3), line(rows, 0.7, 1)];
    const at = (axis: 0 | 1, cells: number) =>
      origin[axis] + (cells + between(-0.45, 0.45)) * pitch[axis];
    const canvas = await canvasOf(readFileSync(join(folder, whole.name)));
    yield {
      name: whole.name,
      picture: pixelsOf(cropped(canvas, at(0, left), at(1, top), at(0, right), at(1, bottom))),
      rows: whole.rows.slice(top, bottom).map((row) => row.slice(left, right)),
      cropped: true,
    };
  }
}
