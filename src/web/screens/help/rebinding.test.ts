import { expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../platform/key-bindings.ts';
import { rebind, refusalOf } from './rebinding.ts';

test('a key that is taken is swapped, and the other action is named', () => {
  expect(rebind(DEFAULT_KEYS, 'flag', 'n')).toEqual({
    bindings: { ...DEFAULT_KEYS, flag: 'n', restart: 'f' },
    displaced: 'restart',
  });
});

test.each(['x', 'f'])('binding Flag to %s displaces nothing', (key) => {
  expect(rebind(DEFAULT_KEYS, 'flag', key)).toEqual({ bindings: { ...DEFAULT_KEYS, flag: key } });
});

test.each([
  [{ key: 'x' }, undefined],
  [{ key: ' ' }, undefined],
  [{ key: 'x', ctrlKey: true }, 'keys.refused.modifier'],
  [{ key: '+' }, 'keys.refused.zoom'],
  [{ key: '0' }, 'keys.refused.zoom'],
  [{ key: 'Enter' }, 'keys.refused.fixed'],
  [{ key: 'ArrowUp' }, 'keys.refused.fixed'],
  [{ key: 'F5' }, 'keys.refused.unusable'],
])('%o is refused with %s', (keystroke, reason) => {
  expect(refusalOf({ code: '', ...keystroke })).toBe(reason);
});
