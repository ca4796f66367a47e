// The coach's part of a review, as text for a terminal.

import { roundedParts } from '../coach/time.ts';
import { cellName } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { isMove, type GameRecord } from '../core/record.ts';
import type { Coaching } from '../library/coaching.ts';
import { inEnglish } from '../messages/english.ts';
import { allOf, message } from '../messages/message.ts';

export function tellCoaching({ time, findings }: Coaching): string | undefined {
  const parts = roundedParts(time);
  if (parts.length === 0) return undefined;
  const named = parts.map(({ part, ms }) =>
    message('story.time.part', { part, seconds: ms / 1000 }),
  );
  const isUnsplit = parts.some(({ part }) => part === 'unsplitMs');
  return [
    inEnglish(message('story.time', { parts: allOf(named) })),
    ...(isUnsplit ? [inEnglish(message('finding.noTrack'))] : []),
    ...findings.map(({ sentence }) => `  ${sentence}.`),
  ].join('\n');
}

/** @param way Absent for a game that was not won. */
export function tellCheaperWay(
  { header, log }: GameRecord,
  way?: readonly Required<Move>[],
): string {
  if (!way) return inEnglish(message('story.cheaper.none'));
  const clicks = log.filter(isMove).length;
  const width = String(way.length).length + 2;
  const moves = way.map(({ kind, cell }, at) => {
    const move = message('story.cheaper.move', { kind, cell: cellName(header.size, cell) });
    return `${String(at + 1).padStart(width)}  ${inEnglish(move)}`;
  });
  return [inEnglish(message('story.cheaper', { count: way.length, clicks })), ...moves].join('\n');
}
