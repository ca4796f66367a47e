// Ways to damage a file, which is held as a string with a character for each byte.

const EDGE_BYTES = ['\0', '\x01', '\x7f', '\x80', '\xff', '\xff\xff', '\0\0'];
const NUMBERS = '0 1 -1 -0 9 255 256 1000 1001 65536 4294967296 9007199254740991 1e400 0.5 007';
const SYMBOLS = [...'\n\r\t ,:="\\[]{}()%&#-.x*?', '\r\n', '\xef\xbb\xbf', '\xff\xfe', '\xe2\x80'];
const VALUES = ['null', 'true', '[]', '{}', '""', '"__proto__"', '"undo"', '"flags"', '"known"'];
const WORD = /"[^"]*"|[a-z]+/i;

export const pick = (items, random) => items[random(items.length)];

/** Half the time near the start, where the headers are. */
function placeIn({ length }, random) {
  return random(1 + (random(2) ? length : Math.min(length, 200)));
}

function splice(text, random, removed, added = '') {
  const at = placeIn(text, random);
  return text.slice(0, at) + added + text.slice(at + removed);
}

function stretchOf(text, random) {
  const at = placeIn(text, random);
  return text.slice(at, at + 1 + random(40));
}

function replaceOne(text, random, pattern, replace) {
  const from = placeIn(text, random);
  return text.slice(0, from) + text.slice(from).replace(pattern, replace);
}

function overwrite(text, random, added) {
  return splice(text, random, added.length, added);
}

/** Each is given the file, a source of chance, and another file of the same format. */
const MUTATIONS = [
  (text, random) => text.slice(0, placeIn(text, random)),
  (text, random) => splice(text, random, 1 + random(8)),
  (text, random) => overwrite(text, random, String.fromCharCode(random(256))),
  (text, random) => overwrite(text, random, String.fromCharCode(random(16))),
  (text, random) => overwrite(text, random, pick(EDGE_BYTES, random)),
  (text, random) => overwrite(text, random, stretchOf(text, random).slice(0, 1)),
  (text, random) => splice(text, random, random(2), pick(SYMBOLS, random)),
  (text, random, other) => overwrite(text, random, stretchOf(other, random)),
  (text, random, other) => splice(text, random, 0, stretchOf(other, random).repeat(1 + random(3))),
  (text, random) => replaceOne(text, random, /\d+/, () => pick(NUMBERS.split(' '), random)),
  (text, random) => replaceOne(text, random, /\d+/, (digits) => Number(digits) + random(5) - 2),
  (text, random) => replaceOne(text, random, /\d+|"[^"]*"/, () => pick(VALUES, random)),
  (text, random, other) =>
    replaceOne(text, random, WORD, () => pick(other.match(new RegExp(WORD, 'gi')) ?? [''], random)),
  (text, random) =>
    replaceOne(text, random, /\[\d+,".*?\],(?=\[)|\n.*/, (item) => item.repeat(random(3))),
];

export function mutate(text, random, other) {
  let damaged = text;
  do damaged = pick(MUTATIONS, random)(damaged, random, other);
  while (random(3) === 0);
  return damaged;
}
