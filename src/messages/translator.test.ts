import { expect, test } from 'vitest';
import { allOf, message, oneOf } from './message.ts';
import { Translator } from './translator.ts';

const english = new Translator('en-GB', {
  mines: '{count, plural, one {# mine} other {# mines}}',
  found: '<b>{name}</b> found {things}.',
  cell: '<blue>this cell</blue>',
});
const bracket = (tag, children) => ({ [tag]: children });

test('plurals and numbers follow the language', () => {
  const russian = new Translator('ru', {
    mines: '{count, plural, one {# мина} few {# мины} other {# мин}}',
  });
  const inBoth = (count) => [english, russian].map((each) => each.say(message('mines', { count })));
  expect(inBoth(21)).toEqual(['21 mines', '21 мина']);
  expect(inBoth(1003)).toEqual(['1,003 mines', '1\u00a0003 мины']);
});

test('a value can be a message or a list of them', () => {
  const things = [message('mines', { count: 1 }), 'x', 7];
  expect(english.say(message('found', { name: 'A', things: allOf(things) }))).toBe(
    'A found 1 mine, x and 7.',
  );
  expect(english.say(message('found', { name: 'A', things: oneOf(things) }))).toContain('x or 7');
});

test('tags are marked up at any depth, but never read from a value', () => {
  const name = '<b>{name}</b> \\x1b';
  const said = message('found', { name, things: allOf([message('cell'), 'x']) });
  expect(english.markUp(said, bracket)).toEqual([
    { b: [name] },
    ' found ',
    { blue: ['this cell'] },
    ' and ',
    'x',
    '.',
  ]);
  expect(english.say(said)).toBe(`${name} found this cell and x.`);
});

test('a missing message or value is a bug', () => {
  expect(() => english.say(message('absent'))).toThrow('absent');
  expect(() => english.say(message('mines'))).toThrow('count');
});
