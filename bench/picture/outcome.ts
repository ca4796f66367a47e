import { InputError } from '../../src/core/input-error.ts';
import { readPicture } from '../../src/picture/read-picture.ts';
import type { Picture, PictureReading } from '../../src/picture/reading.ts';

export const OUTCOMES = ['right', 'wrong with doubt', 'wrong without doubt', 'refused'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Case {
  readonly name: string;
  readonly picture: Picture;
  /** `_` is a cell that nobody could read. */
  readonly rows: string[];
  /** A crop's reading may have one row or column more or fewer on each side. */
  readonly cropped: boolean;
}

export function tryReading(picture: Picture): PictureReading | undefined {
  try {
    return readPicture(picture);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function outcomeOf(known: Case, reading: PictureReading | undefined): Outcome {
  if (!reading) return 'refused';
  if (matches(known, reading.rows)) return 'right';
  return reading.doubtful.length > 0 ? 'wrong with doubt' : 'wrong without doubt';
}

function matches({ rows, cropped }: Case, read: string[]): boolean {
  const slack = cropped ? [0, -1, 1] : [0];
  const shifts = (length: number, wanted: number): number[] =>
    slack.filter((shift) => slack.includes(length - wanted - shift));
  const agree = (dx: number, dy: number): boolean =>
    rows.every((row, y) =>
      Array.from(row).every(
        (symbol, x) => symbol === '_' || symbol === (read[y + dy]?.[x + dx] ?? symbol),
      ),
    );
  return shifts(read.length, rows.length).some((dy) =>
    shifts(read[0]!.length, rows[0]!.length).some((dx) => agree(dx, dy)),
  );
}
