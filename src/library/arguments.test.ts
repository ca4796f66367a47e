import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../index.ts';

const { analyze, dealLayout, Game, GameFile, InputError, parsePosition } = library;

const SIZE = { width: 4, height: 1, mines: 1 };
const LAYOUT = { ...SIZE, mineCells: [[2, 0]] };
const POSITION = { ...SIZE, tiles: [0, 1, 9, 9] };
const RULES = { winRule: 'flags', questionMarks: true, clock: () => 5 };

const begun = (game = new Game(LAYOUT)) => (game.open([0, 0]), game);
const move = (kind) => (cell) => begun()[kind](cell);
/** A fault that the checks let through would show only when the file is used. */
const used = (file) => [file.summary, file.layout, file.position, file.write('mine')];

/** Each public call, with arguments that are right. A name with no function calls that export. */
const CALLS = [
  ['analyze', [POSITION, { effort: 'fast' }]],
  ['bestMove', [POSITION, { effort: 'fast' }]],
  ['dailyLayout', ['2026-12-25']],
  ['dealLayout', ['5x5x2', { seed: 'tea', deal: 'no-guess', grade: 'basic', start: [0, 0] }]],
  ['dealLayout', [SIZE, { seed: 'tea', deal: 'safe' }]],
  ['findCheaperWay', [LAYOUT, { position: POSITION, winRule: 'flags', start: [3, 0] }]],
  ['findHint', [POSITION, { effort: 'fast', near: [1, 0] }]],
  ['parsePosition', ['2x1x1\n1H']],
  ['Game', [LAYOUT, RULES], (...args) => begun(new Game(...args))],
  ['Game.open', [[3, 0]], move('open')],
  ['Game.mark', [[3, 0]], move('mark')],
  ['Game.chord', [[1, 0]], move('chord')],
  ['GameFile.read', ['2x1x1\n1H', 'a.mine'], (...args) => used(GameFile.read(...args))],
  ['GameFile.of', [LAYOUT], (source) => used(GameFile.of(source))],
  ['GameFile.of', [POSITION], (source) => used(GameFile.of(source))],
  ['GameFile.review', [begun()], (source) => GameFile.of(source).review()],
  ['GameFile.coach', [begun()], (source) => GameFile.of(source).coach()],
  [
    'GameFile.write',
    ['mine', { dialect: 'java' }],
    (...given) => GameFile.of(begun()).write(...given),
  ],
].map(([name, args, call = library[name]]) => ({ name, args, call }));

/** The way to each argument, and to each value inside one. */
function pathsIn(value) {
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

function replaced(value, [key, ...rest], other) {
  if (key === undefined) return other;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaced(value[key], rest, other) });
}

const ODDITIES = [
  ...[undefined, null, true, -1, 0.5, NaN, Infinity, 2n, '', '1', 'constructor', Symbol('odd')],
  ...[() => {}, {}, Object.create(null), { length: 1e12 }, [], [[]], [Symbol('odd'), 0], Array(2)],
  ...[new Map(), new Float64Array(4), new BigInt64Array(4), new DataView(new ArrayBuffer(4))],
];
const ANYTHING = fc.anything({ withBigInt: true, withNullPrototype: true, withTypedArray: true });

test('the table of calls leaves none out', () => {
  const methods = (Class) =>
    [Class, Class.prototype]
      .flatMap((owner) => Object.entries(Object.getOwnPropertyDescriptors(owner)))
      .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
      .map(([name]) => `${Class.name}.${name}`);
  const functions = Object.keys(library).filter((name) => /^[a-z]/.test(name));
  expect(new Set(CALLS.map(({ name }) => name))).toEqual(
    new Set([...functions, 'Game', ...methods(Game), ...methods(GameFile)]),
  );
});

test.each(CALLS)('$name answers or raises InputError, whatever it is given', ({ args, call }) => {
  call(...args);
  const paths = pathsIn(args);
  const property = fc.property(fc.constantFrom(...paths), ANYTHING, (path, value) => {
    try {
      call(...replaced(args, path, value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  const examples = paths.flatMap((path) => ODDITIES.map((value) => [path, value]));
  fc.assert(property, { examples, numRuns: examples.length + 100 });
});

test.each([
  [() => new Game(LAYOUT).open(4, 4), 'A cell is a pair of numbers such as [3, 0], not 4.'],
  [() => new Game(LAYOUT).open(['1', 0]), 'not ["1", 0].'],
  [() => new Game(LAYOUT, { questionMarks: 'no' }), 'must be true or false, not "no".'],
  [() => analyze(undefined), 'A position is an object with width, height, mines and tiles'],
  [() => analyze(POSITION, 'deep'), 'The options must be an object, not "deep".'],
  [() => analyze({ ...POSITION, width: '4' }), 'The field width must be a number, not "4".'],
  [() => dealLayout(SIZE, { seed: '', deal: true }), 'The deal must be opening, safe or no-guess'],
  [() => dealLayout(SIZE), 'The seed must be text, not undefined.'],
  [() => new GameFile('2x1x1\n1H'), 'is made by GameFile.read or GameFile.of.'],
])('%s names its fault', (call, words) => {
  expect(call).toThrow(words);
});

test('the index that map passes along is not taken for an option', () => {
  const texts = ['2x1x1\n1H', '2x1x1\nH1'];
  expect(texts.map(parsePosition).map(analyze)[1].probabilities).toEqual([1, null]);
  expect(texts.map(GameFile.read)[1].summary.kind).toBe('position');
});
