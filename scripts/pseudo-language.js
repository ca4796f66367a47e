// A language for tests, which no menu offers: English in other letters, longer, and right to left.
// Any plain Latin letter on its screens has escaped the catalogue.

import { TYPE } from '@formatjs/icu-messageformat-parser';

/** @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Element */

/** The code that Android and Chromium use for the same purpose. */
export const PSEUDO_LANGUAGE = 'ar-XB';

const LETTERS = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž';

/**
 * @param {Element[]} elements
 * @returns {Element[]}
 */
export function pseudoMessage(elements) {
  return elements.map((element) => {
    if (element.type === TYPE.literal) return { ...element, value: pseudoText(element.value) };
    if (element.type === TYPE.tag) return { ...element, children: pseudoMessage(element.children) };
    if (!('options' in element)) return element;
    const options = Object.entries(element.options).map(([name, { value }]) => [
      name,
      { value: pseudoMessage(value) },
    ]);
    return { ...element, options: Object.fromEntries(options) };
  });
}

/**
 * Doubling the vowels adds about a third, as German does.
 *
 * @param {string} text
 */
function pseudoText(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const lower = letter.toLowerCase();
    const other = LETTERS.charAt(lower.charCodeAt(0) - 'a'.charCodeAt(0));
    return (
      (letter === lower ? other : other.toUpperCase()) + ('aeiou'.includes(lower) ? other : '')
    );
  });
}
