// A sample is its steps from the one before, which is usually three bytes: the time, doubled and
// odd if the buttons changed; x and y; and then the buttons, if they changed.

import type { PointerSample, Track } from '../core/track.ts';
import { checkLimit } from './limits.ts';
import { packVarints, unzigzag, VarintReader, zigzag } from './varints.ts';

const ORIGIN: PointerSample = { timeMs: 0, x: 0, y: 0, buttons: 0 };

export function packTrack(track: Track): Uint8Array {
  return packVarints(
    track.flatMap(({ timeMs, x, y, buttons }, index) => {
      const last = track[index - 1] ?? ORIGIN;
      const changed = buttons === last.buttons ? [] : [buttons];
      const time = (timeMs - last.timeMs) * 2 + changed.length;
      return [time, zigzag(x - last.x), zigzag(y - last.y), ...changed];
    }),
  );
}

export function unpackTrack(bytes: Uint8Array): Track {
  const reader = new VarintReader(bytes, 'track');
  const track: PointerSample[] = [];
  while (!reader.done) {
    checkLimit('events', track.length + 1);
    const last = track.at(-1) ?? ORIGIN;
    const time = reader.next();
    track.push({
      timeMs: last.timeMs + Math.floor(time / 2),
      x: last.x + unzigzag(reader.next()),
      y: last.y + unzigzag(reader.next()),
      buttons: time % 2 ? reader.next() : last.buttons,
    });
  }
  checkLimit('time', track.at(-1)?.timeMs ?? 0);
  return track;
}
