import { layoutOf } from './boards.ts';
import { avfOf, eventsOf, evfOf, mvfOf, oldMvfOf, rawvfOf, rmvOf } from './recording-files.ts';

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

/** It in every version of each format, with what that version lacks. */
export const SAMPLE_FILES = [
  ['avf', '0.52', avfOf(SAMPLE)],
  ['avf', '0.45', avfOf(SAMPLE, { version: 45 }), { date: 0 }],
  ['avf', 'of FreeSweeper', avfOf(SAMPLE, { version: 0 })],
  ['rmv', '1', rmvOf(SAMPLE, { version: 1, extra: [0, 1, 2, 3, 4, 18, 0, 0] })],
  ['rmv', '2', rmvOf(SAMPLE, { extra: [27, 0, 0] })],
  ['rmv', '2 with large cells', rmvOf(SAMPLE, { cellSize: 32 })],
  ...[0, 1, 2, 3, 4].map((version) => ['evf', version, evfOf(SAMPLE, { version })]),
  ['evf', '4, transcoded, with large cells', evfOf(SAMPLE, { transcoded: true, cellSize: 48 })],
  ...['5', '6', '7', '8', 'none'].map((year) => [
    'mvf',
    `of year ${year}`,
    mvfOf(SAMPLE, { year }),
  ]),
  ['mvf', '0.96', oldMvfOf(SAMPLE), { date: 0 }],
  ['mvf', 'with a short checksum', oldMvfOf(SAMPLE, { trailer: 113 }), { date: 0 }],
  ['mvf', 'with no name', oldMvfOf(SAMPLE, { trailer: 13 }), { date: 0, player: undefined }],
  ['rawvf', 'Rev6', Buffer.from(rawvfOf(SAMPLE))],
];
