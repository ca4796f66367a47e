import { spoken } from '../src/explain/caption.ts';
import { ENGLISH } from '../src/messages/english.ts';
import { OUTSIDE_THE_PAGE } from '../src/messages/outside-the-page.ts';
import { Translator } from '../src/messages/translator.ts';

const BRIEF = new Translator(ENGLISH.locale, { cell: '{name}' }, OUTSIDE_THE_PAGE);

/** A caption as it is spoken, but with short names for its cells. */
export function told(caption, nameOf = (cell) => `c${cell}`) {
  return spoken(caption, (cell) => ({ id: 'cell', values: { name: nameOf(cell) } }), BRIEF);
}
