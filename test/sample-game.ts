import { layoutOf } from './boards.ts';
import { eventsOf } from './recording-files.ts';

/** A won game with every button in it, on a board that is not square. */
export const SAMPLE = {
  layout: layoutOf('..*..', '.....', '....*'),
  events: [
    ...eventsOf('0 lc 0,0', '0 lr 0,0'),
    { kind: 'mv', timeMs: 40, x: 15, y: 3 },
    ...eventsOf('500 rc 2,0', '600 mv 2,1', '700 lc 2,1', '800 lr 2,1', '810 rr 2,1'),
    ...eventsOf('1500 mc 1,0', '1600 mr 1,0', '2000 lc 4,0', '2310 lr 4,0'),
  ],
};

/** Its log, in which the chord at 1600 ms is wasted. */
export const SAMPLE_LOG = [
  { timeMs: 0, kind: 'open', cell: 0 },
  { timeMs: 500, kind: 'mark', cell: 2 },
  { timeMs: 800, kind: 'chord', cell: 7 },
  { timeMs: 1600, kind: 'chord', cell: 1 },
  { timeMs: 2310, kind: 'open', cell: 4 },
];
