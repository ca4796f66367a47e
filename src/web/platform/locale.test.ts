import { expect, test } from 'vitest';
import { chooseLanguage, localeOf } from './locale.ts';

const CODES = ['ar', 'de', 'en', 'es', 'pt-BR', 'zh-Hans', 'ar-XB'];

test.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'es-419', 'en'], 'es'],
  [['en-GB', 'de'], 'en'],
  [['zh-CN'], 'zh-Hans'],
  [['pt_pt'], 'pt-BR'],
  [['', 'AR-eg'], 'ar'],
  [['ar-XB'], 'ar-XB'],
  [['C', 'constructor'], 'en'],
  [[], 'en'],
])('%j gives %s', (wanted, code) => {
  expect(chooseLanguage(wanted, CODES)).toBe(code);
});

test.each([
  ['es', ['es-MX'], '12,345.6'],
  ['es', ['en-US', 'es'], '12.345,6'],
  ['de', ['en-US'], '12.345,6'],
  ['ar', ['ar-EG'], '12,345.6'],
  ['en', ['en-US@posix'], '12,345.6'],
])('%s in a browser of %j writes %s', (code, tags, figure) => {
  expect((12345.6).toLocaleString(localeOf(code, tags))).toBe(figure);
});
