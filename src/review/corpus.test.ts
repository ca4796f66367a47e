import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pointOf } from '../core/grid.ts';
import { readFile } from '../formats/read-file.ts';
import { reviewGame, reviewLoss } from './review.ts';

const corpus = process.env.SUREFOOT_CORPUS;

describe.skipIf(!corpus)('known reviews (skipped unless SUREFOOT_CORPUS is set)', () => {
  const lines = corpus
    ? readFileSync(join(corpus, 'reviews.jsonl'), 'utf8').trim().split('\n')
    : [];

  test.each(lines.map((line) => JSON.parse(line)))('game %#', ({ rawvf, outcome, moves }) => {
    const { record } = readFile(Buffer.from(rawvf)).recording;
    const review = reviewGame(record);
    expect(review.outcome).toBe(outcome);
    expect(
      review.moves.map((move) => ({ ...move, cell: pointOf(record.layout, move.cell) })),
    ).toMatchObject(moves.map((move) => ({ ...move, risk: expect.closeTo(move.risk, 9) })));
    expect(reviewLoss(record)).toEqual(outcome === 'lost' ? review.moves.at(-1) : undefined);
  });
});
