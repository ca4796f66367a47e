// Recordings hold names in the code page of the player's computer, and do not say which.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

// Browsers, workers and Node all have it, with the large table for Chinese that the library omits.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** What Chinese looks like when it is read as Windows-1252, and a Western name hardly ever does. */
const SIGNS_OF_CHINESE = [
  /[^\p{ASCII}\p{Script=Latin}’´]/u, // A symbol.
  /[À-Ö]\P{ASCII}/u, // Many of the commonest characters.
  /\p{Ll}(?=\P{ASCII})\p{Lu}/u, // An accented capital after a small letter.
  /\P{ASCII}{4}/u,
  /(?<![A-Za-zÀ-ÿ])\P{ASCII}{2}(?![A-Za-zÀ-ÿ])/u, // A word of two accents.
];

/** An accent and the letter after it often make a Chinese character, so validity cannot decide. */
export function decodeName(bytes: Uint8Array): string {
  const western = legacyHookDecode(bytes, 'windows-1252');
  const mayBeChinese = SIGNS_OF_CHINESE.some((sign) => sign.test(western));
  const name =
    decodeStrictly(bytes, 'utf-8') ??
    (mayBeChinese ? decodeStrictly(bytes, 'gb18030') : undefined) ??
    western;
  return name.replaceAll('\0', '').trim();
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
