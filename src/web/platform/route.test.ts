import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeRoute, parseRoute } from './route.ts';

test.each([
  ['', { screen: 'play' }],
  ['#/', { screen: 'play' }],
  ['#/progress/', { screen: 'progress', part: undefined }],
  ['#/review/a1?before=7', { screen: 'review', part: 'a1', query: { before: '7' } }],
  ['#/review/100%', { screen: 'review', part: '100%' }],
])('%j is an address', (fragment, route) => {
  expect(parseRoute(fragment)).toMatchObject(route);
});

test.each(['#new=9x9x10', '#/nowhere', '#progress'])('%j is not', (fragment) => {
  expect(parseRoute(fragment)).toBeUndefined();
});

test('any text survives in an address', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  fc.assert(
    fc.property(text, text, (part, player) => {
      const route = { screen: 'review', part, query: { player } };
      expect(parseRoute(makeRoute(route))).toEqual(route);
    }),
  );
});
