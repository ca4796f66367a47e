// Digits, flags and mines in endless variety, for drawing boards that no program has drawn.

import type { SKRSContext2D } from '@napi-rs/canvas';
import { seededRandom } from '../src/core/random.ts';

export type Pen = SKRSContext2D;

export function dice(seed: string) {
  const random = seededRandom(seed);
  const between = (low: number, high: number) => low + (random(1e6) / 1e6) * (high - low);
  return {
    between,
    chance: (share: number) => between(0, 1) < share,
    pick: <T>(choices: readonly T[]) => choices[random(choices.length)]!,
  };
}
export type Dice = ReturnType<typeof dice>;

/** Draws in a box from -0.5 to 0.5 each way, with the pen's colours. */
export type Drawing = (pen: Pen) => void;

/** Ways to write each glyph, as strokes through points `xy` on a grid from 0 to 8. */
const STROKES: Record<string, string[]> = {
  1: ['40 48', '22 40 48', '12 40 48,08 88', '22 40 48,08 88', '20 40 48,18 78', '13 40 48,08 88'],
  2: [
    '02 01 10 70 81 83 06 08 88',
    '00 80 84 04 08 88',
    '01 20 60 82 74 25 07 08 88',
    '02 20 60 82 08 88',
  ],
  3: [
    '00 70 81 83 74 34,74 85 87 78 08',
    '00 80 88 08,24 84',
    '01 20 60 82 64 34,64 86 68 28 07',
    '00 80 43 74 86 68 28 07',
  ],
  4: ['20 04 84,60 68', '00 04 84,80 88', '68 60 05 06 86', '30 05 85,62 68', '20 14 04 84,70 78'],
  5: [
    '80 00 04 74 85 87 78 08',
    '80 00 04 84 88 08',
    '70 10 04 33 63 85 86 68 28 07',
    '80 00 03 73 84 87 78 18 07',
  ],
  6: ['70 10 01 07 18 78 87 85 74 04', '80 00 08 88 84 04', '60 30 03 06 28 68 86 85 63 33 05'],
  7: ['00 80 82 48', '00 80 88', '00 80 38', '02 00 80 82 45 48'],
  8: [
    '10 70 81 83 74 14 03 01 10,14 05 07 18 78 87 85 74',
    '00 80 88 08 00,04 84',
    '20 60 82 64 24 02 20,24 06 28 68 86 64',
  ],
  '?': [
    '02 01 20 60 81 82 44 45,47 48',
    '12 11 20 60 71 72 44 45,38 58',
    '11 30 50 71 72 44,48 48',
  ],
};

function trace(pen: Pen, points: number[][]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x!, y!);
}

/** A typeface of our own, from hairline to the blocks of a bitmap font. */
export function strokeFace({ between, pick, chance }: Dice): (glyph: string) => Drawing {
  const weight = between(0.1, 0.3);
  const [width, height] = [between(0.6, 1.05) - weight, 1 - weight];
  const isRound = chance(0.3);
  return (glyph) => {
    const place = (digit: string, size: number) =>
      (Number(digit) / 8 - 0.5 + between(-0.02, 0.02)) * size;
    const strokes = pick(STROKES[glyph]!)
      .split(',')
      .map((stroke) => stroke.split(' ').map(([x, y]) => [place(x!, width), place(y!, height)]));
    const stretch = weight > 0.18 ? between(1, 1.45) : 1;
    return (pen) => {
      pen.lineWidth = Math.min(weight, 0.23);
      pen.lineCap = isRound ? 'round' : 'square';
      pen.lineJoin = isRound ? 'round' : 'miter';
      pen.miterLimit = 1.6;
      pen.scale(stretch, 1);
      for (const stroke of strokes) {
        trace(
          pen,
          stroke.map(([x, y]) => [x! / stretch, y!]),
        );
        pen.stroke();
      }
    };
  };
}

/** A font that is installed, stretched and thickened. */
export function fontFace({ between, chance }: Dice, family: string): (glyph: string) => Drawing {
  const font = `${chance(0.1) ? 'italic ' : ''}${chance(0.6) ? 'bold ' : ''}40px "${family}"`;
  const stretch = between(0.85, 1.25);
  const outline = chance(0.35) ? between(0.5, 3) : 0;
  return (glyph) => (pen) => {
    pen.scale(stretch / 29, 1 / 29);
    pen.font = font;
    pen.textAlign = 'center';
    pen.lineWidth = outline;
    pen.fillText(glyph, 0, 14.5);
    if (outline) pen.strokeText(glyph, 0, 14.5);
  };
}

export function flag({ between, pick, chance }: Dice, cloth: string): Drawing {
  const facing = pick([-1, 1, 1]);
  const hasBase = chance(0.55);
  const pole = hasBase ? between(-0.25, 0.05) : between(-0.4, -0.2);
  const [tip, hem] = [between(0.35, 0.5), between(-0.05, 0.22)];
  const [middle, wave] = [(hem - 0.5) / 2, between(0, 0.12)];
  const half = (pole + tip) / 2;
  const outline = pick([
    [[tip, middle]],
    [[tip, middle]],
    [[tip, hem]],
    [
      [tip, -0.5],
      [tip, hem],
    ],
    [
      [tip, -0.5],
      [tip - 0.2, middle],
      [tip, hem],
    ],
    [
      [half, -0.5],
      [half + 0.05, wave - 0.5],
      [tip, wave - 0.5],
      [tip, hem + wave],
      [half, hem + wave],
      [half - 0.05, hem],
    ],
  ]);
  const [thickness, base, rise] = [between(0.05, 0.15), between(0.15, 0.45), between(0.08, 0.3)];
  const tilt = chance(0.2) ? between(-0.3, 0.3) : 0;
  const isHollow = chance(0.08);
  return (pen) => {
    pen.scale(facing, 1);
    pen.rotate(tilt);
    pen.fillRect(pole - thickness / 2, -0.5, thickness, 1);
    if (hasBase) {
      const foot = base > 0.3 ? pole / 3 : pole;
      trace(pen, [
        [foot - base, 0.5],
        [foot - base, 0.5 - rise / 2],
        [pole, 0.45 - rise],
        [foot + base, 0.5 - rise / 2],
        [foot + base, 0.5],
      ]);
      pen.fill();
    }
    pen.fillStyle = pen.strokeStyle = cloth;
    pen.lineWidth = thickness;
    trace(pen, [[pole - thickness / 2, -0.5], ...outline, [pole - thickness / 2, hem]]);
    if (isHollow) pen.stroke();
    else pen.fill();
  };
}

export function mine({ between, pick, chance }: Dice, shine: string): Drawing {
  const spikes = pick([0, 1, 4, 6, 8, 8, 8, 8, 10, 12]);
  const [radius, thickness] = [between(0.27, 0.42), between(0.06, 0.18)];
  const [isStar, turn] = [chance(0.35), chance(0.6) ? 0 : between(0, 1)];
  const glint = chance(0.55)
    ? { at: pick([-0.12, -0.12, 0]), size: between(0.05, 0.12) }
    : undefined;
  const disc = (pen: Pen, at: number, size: number) => {
    pen.beginPath();
    pen.arc(at, at, size, 0, 2 * Math.PI);
    pen.fill();
  };
  return (pen) => {
    disc(pen, 0, radius);
    pen.save();
    pen.rotate(turn);
    for (let spike = 0; spike < spikes; spike++) {
      pen.rotate((2 * Math.PI) / spikes);
      const [root, point] = isStar ? [radius, 0] : [thickness / 2, thickness / 2];
      trace(pen, [
        [-root, 0],
        [-point, -0.52],
        [point, -0.52],
        [root, 0],
      ]);
      pen.fill();
    }
    pen.restore();
    pen.fillStyle = shine;
    if (glint) disc(pen, glint.at, glint.size);
  };
}
