import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { languageCodes, readCatalogue } from '../../scripts/catalogues.js';

/** With each element comes the name of the plural that a `#` would stand for. */
function* elementsOf(elements, counted) {
  for (const element of elements) {
    yield [element, counted];
    if (element.type === TYPE.tag) yield* elementsOf(element.children, counted);
    for (const { value } of Object.values(element.options ?? {}))
      yield* elementsOf(value, element.type === TYPE.plural ? element.value : counted);
  }
}

/** What a translation must keep: the values shown and their formats, the tags and the choices. */
function placeholdersOf(text) {
  const found = [...elementsOf(parse(text))].flatMap(([element, counted]) => {
    const { type, value, style, options } = element;
    if (type === TYPE.literal || type === TYPE.plural) return [];
    if (type === TYPE.tag) return `<${value}>`;
    if (type === TYPE.select) return Object.keys(options).map((name) => `${value} is ${name}`);
    const format = JSON.stringify(style?.parsedOptions ?? style) ?? '';
    return type === TYPE.pound ? `{${counted}}` : `{${value}}${format === 'null' ? '' : format}`;
  });
  return new Set(found);
}

function pluralsOf(text) {
  return [...elementsOf(parse(text))].flatMap(([it]) => (it.type === TYPE.plural ? it : []));
}

/** A message may avoid inflecting. If it inflects, it does so for every count up to 200. */
function missingForms(options, code, type) {
  if (Object.keys(options).every((form) => form === 'other' || form.startsWith('='))) return [];
  const rules = new Intl.PluralRules(code, { type });
  const counts = Array.from({ length: 200 }, (_, index) => index + 1);
  const forms = counts.filter((count) => !(`=${count}` in options)).map((it) => rules.select(it));
  return [...new Set(forms)].filter((form) => !(form in options));
}

function faultsOf(text, english, code) {
  const [has, needs] = [placeholdersOf(text), placeholdersOf(english)];
  const counts = new Set(pluralsOf(english).map(({ value }) => `{${value}}`));
  const isCount = (name) =>
    counts.has(`{${name}}`) || english.includes(`{${name}, number`) || needs.has(`{${name}}`);
  return [
    ...[...needs].filter((it) => !has.has(it)).map((it) => `lacks ${it}`),
    ...[...has].filter((it) => !needs.has(it) && !counts.has(it)).map((it) => `adds ${it}`),
    ...pluralsOf(text).flatMap(({ value, options, pluralType }) => [
      ...(isCount(value) ? [] : [`counts the unknown ${value}`]),
      ...missingForms(options, code, pluralType).map(
        (form) => `lacks the form "${form}" of ${value}`,
      ),
    ]),
  ];
}

test.each([
  ['{n, plural, one {<b>#</b> мина} few {<b>#</b> мины} many {<b>#</b> мин} other {# мины}}', []],
  ['Мин: <b>{n, number}</b>', []],
  ['Мин: <b>{m}</b>', ['lacks {n}', 'adds {m}']],
  ['Мин: {n}', ['lacks <b>']],
  ['<b>{n, number, percent}</b>', ['lacks {n}', 'adds {n}"percent"']],
  ['{n, plural, one {#} many {#} other {<b>#</b>}}', ['lacks the form "few" of n']],
])('a translation is checked against its English: %s', (text, faults) => {
  expect(faultsOf(text, '{n, plural, one {a mine} other {<b>#</b> mines}}', 'ru')).toEqual(faults);
});

const ENGLISH = readCatalogue('en');

describe.each(languageCodes())('in %s', (code) => {
  test('the page has every message, and no other', () => {
    const catalogue = readCatalogue(code);
    const missing = Object.keys(ENGLISH).filter((id) => !catalogue[id]);
    const unknown = Object.keys(catalogue).filter((id) => !(id in ENGLISH));
    expect({ missing, unknown }).toEqual({ missing: [], unknown: [] });
  });

  test('every message keeps its placeholders, and has each plural form', () => {
    const faults = Object.entries(readCatalogue(code)).flatMap(([id, text]) => {
      expect(() => parse(text), id).not.toThrow();
      return faultsOf(text, ENGLISH[id] ?? text, code).map((fault) => `${id} ${fault}`);
    });
    expect(faults).toEqual([]);
  });
});
