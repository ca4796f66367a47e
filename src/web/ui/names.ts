import { nameKey, tidyName } from '../../core/names.ts';
import { LONGEST_NAME } from '../../formats/limits.ts';
import { say } from '../platform/language.ts';

/** Makes a player's name of one from a file, which may be longer. */
export function fitName(text: string): string {
  // The cut may fall between the halves of a character.
  return tidyName(
    tidyName(text)
      .slice(0, LONGEST_NAME)
      .replace(/\p{Cs}$/u, ''),
  );
}

export function nameFault(typed: string): string | undefined {
  const { length } = tidyName(typed);
  if (length === 0) return say('name.empty');
  return length > LONGEST_NAME ? say('name.tooLong', { most: LONGEST_NAME }) : undefined;
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}
