import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Fingers } from './fingers.ts';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** `+a0` puts finger a down at x = 0, `>a9` moves it, `-a` lifts it, `!a` cancels it, `40` waits. */
function perform(script, landing = {}) {
  const seen = { played: [], drags: [], shown: [] };
  const fingers = new Fingers({
    preview: (touch) => seen.shown.push(touch),
    endPreview: () => seen.shown.push('nothing'),
    play: (touch, { x }) => seen.played.push(`${touch} ${x}`),
    pan: (dx) => seen.drags.push(`pan ${dx}`),
    pinch: (factor) => seen.drags.push(`pinch ${factor}`),
    fling: () => seen.drags.push('fling'),
  });
  for (const step of script.split(' ')) {
    const [sign, id, point] = [step[0], step.charCodeAt(1), { x: Number(step.slice(2)), y: 0 }];
    if (sign === '+') fingers.down(id, point, Date.now(), landing);
    else if (sign === '>') fingers.move(id, point, Date.now());
    else if (sign === '-') fingers.up(id, Date.now());
    else if (sign === '!') fingers.cancel(id);
    else vi.advanceTimersByTime(Number(step));
  }
  return seen;
}

const creep = (pixels, stepMs) =>
  Array.from({ length: pixels }, (_, index) => `${stepMs} >a${index + 1}`).join(' ');

test.each([
  ['a tap that slips a little plays where it landed', '+a0 20 >a9 20 -a', ['tap 0']],
  ['a hold plays at the lift', '+a0 900 -a', ['hold 0']],
  ['a finger that settles still holds on time', '+a0 40 >a5 210 -a', ['hold 0']],
  ['a finger that trembles still holds', '+a0 60 >a4 60 >a-4 60 >a4 60 >a-4 60 -a', ['hold 0']],
  ['overlapping taps each play', '+a0 60 +b99 40 -a 50 -b', ['tap 0', 'tap 99']],
  ['so do taps that slip', '+a0 +b99 >a2 >b97 90 -b -a', ['tap 99', 'tap 0']],
  [
    'so does a long run of them',
    '+a0 90 +b99 50 -a 50 +a1 50 -b 50 +b98 50 -a 50 -b',
    ['tap 0', 'tap 99', 'tap 1', 'tap 98'],
  ],
  ['a held flag comes before the other thumb', '+a0 400 +b99 60 -b 500 -a', ['hold 0', 'tap 99']],
  ['a resting finger does not join in a tap', '+a0 100 +b99 60 -b 900 -a', ['tap 99']],
])('%s', (_, script, played) => {
  expect(perform(script).played).toEqual(played);
});

describe.each([false, true])('nothing is played, where holdOpens is %s, by', (holdOpens) => {
  test.each([
    ['a hold that has not lifted', '+a0 900'],
    ['a drag', '+a0 20 >a12 900 -a'],
    ['a drag that comes back', '+a0 20 >a12 20 >a0 -a'],
    ['a late pan', '+a0 600 >a40 -a'],
    ['a pan that creeps', `+a0 ${creep(30, 33)} -a`],
    ['a creep that is given up', `+a0 ${creep(9, 33)} -a`],
    ['two resting fingers', '+a0 +b99 1000 -a -b'],
    ['two that rest only briefly', '+a0 +b99 230 -a -b'],
    ['a slight pinch', '+a0 +b99 30 >a4 >b95 30 -a -b'],
    ['a slight pinch by one finger', '+a0 +b99 30 >b107 30 -a -b'],
    ['a pinch whose second finger is late', '+a0 600 +b99 50 >b150 -b -a'],
    ['a late second finger that rests', '+a0 600 +b99 600 -b -a'],
    ['a finger that lands during a pan', '+a0 >a40 +b99 30 -b -a'],
    ['a cancelled hold', '+a0 600 !a -a'],
  ])('%s', (_, script) => {
    expect(perform(script, { holdOpens }).played).toEqual([]);
  });
});

test('any second finger cancels a hold that opens', () => {
  expect(perform('+a0 400 +b99 30 -a 30 -b', { holdOpens: true }).played).toEqual(['tap 99']);
});

test('a finger that stops a glide plays nothing', () => {
  expect(perform('+a0 50 -a +a0 900 -a', { plays: false }).played).toEqual([]);
});

test('a hold shows on time, and goes when it becomes a pan or a rest', () => {
  expect(perform('+a0 299', { holdMs: 300 }).shown).toEqual(['tap']);
  expect(perform('+a0 300', { holdMs: 300 }).shown).toEqual(['tap', 'hold']);
  expect(perform('+a0 300 >a20').shown).toEqual(['tap', 'hold', 'nothing']);
  expect(perform('+a0 300 +b99 300').shown).toEqual(['tap', 'hold', 'nothing']);
  expect(perform(`+a0 ${creep(30, 33)}`).shown).toEqual(['tap', 'nothing']);
});

test('one finger pans and flings, and two pinch', () => {
  expect(perform('+a0 20 >a12 -a').drags).toEqual(['pan 12', 'fling']);
  expect(perform('+a0 +b100 50 >b200 300 -b -a').drags).toEqual(['pan 50', 'pinch 2']);
});
