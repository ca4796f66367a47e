import { finalLayout } from '../core/game-state.ts';
import { Minefield } from '../core/minefield.ts';
import { isMove, type Entry, type Recording } from '../core/record.ts';
import { derivedId } from './derived-header.ts';
import { plainLog } from './mouse/plain-log.ts';

/**
 * The id that a game would have after a trip through RAWVF or EVF, which do not keep its own. It is
 * the same for a game and for each of its copies. A game with no mines yet has no such copies.
 */
export function fingerprintOf(recording: Recording): string {
  const layout = finalLayout(recording.record);
  if (!layout) return recording.record.header.id;
  const { log, timeMs } = plainLog(recording, layout, false);
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  const reveals = (entry: Entry): boolean =>
    isMove(entry) && field.play(entry).length > 0 && entry.kind !== 'mark';
  return derivedId(layout, { reveals: log.filter(reveals), endMs: timeMs });
}
