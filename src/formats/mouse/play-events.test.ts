import { expect, test } from 'vitest';
import { layoutOf } from '../../../test/boards.ts';
import { eventsOf } from '../../../test/recording-files.ts';
import { playEvents } from './play-events.ts';

const layout = layoutOf('.*.*.');

/** Plays events such as `'lc0 lr0'`, where the digit is the column. Column 0 is open already. */
function movesOf(script) {
  const words = `lc0 lr0 ${script}`.split(' ');
  const events = eventsOf(...words.map((word) => `0 ${word.slice(0, 2)} ${word.slice(2)},0`));
  const [, ...log] = playEvents({ layout, events }).log;
  return log.map(({ kind, cell = '' }) => `${kind}${cell}`).join(' ');
}

test.each([
  ['a click opens where it is released', 'lc4 lr2', 'open2'],
  ['a release with no press does nothing', 'lr2', ''],
  ['a right press marks at once', 'rc1 rr2', 'mark1'],
  ['a right click on an open cell is wasted, wherever it ends', 'rc0 rr1', 'mark0'],
  ['two buttons chord on the first release only', 'lc0 rc0 lr0 rr0', 'chord0'],
  ['the left release after a chord opens nothing', 'rc0 lc0 rr0 lr2', 'chord0'],
  ['a right press marks nothing while left is held', 'lc1 rc1 rr1 lr1', 'chord1'],
  ['the 1.5 click is a mark and a chord', 'rc1 lc0 lr0 rr0', 'mark1 chord0'],
  [
    'tapping one button while the other is held chords again',
    'rc0 lc0 lr0 lc2 lr2',
    'chord0 chord2',
  ],
  ['Shift chords once', 'sc0 lr0 lc2 lr2', 'chord0 open2'],
  ['the middle button chords whatever is held', 'lc2 mc0 mr0 lr2', 'chord0 open2'],
  ['clicks outside the board count', 'lc5 lr5 rc-1 rr-1 mr9', 'open mark chord'],
  ['question marks can be toggled', 'mt0 pf1', 'questions mark1'],
  ['nothing follows a loss', 'lc1 lr1 lc2 lr2', 'open1'],
])('%s', (_, script, moves) => {
  expect(movesOf(script)).toBe(moves);
});
