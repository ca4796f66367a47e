import { LONGEST_NAME } from '../../formats/limits.ts';

export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function nameFault(typed: string): string | undefined {
  const { length } = tidyName(typed);
  if (length === 0) return 'Type a name.';
  return length > LONGEST_NAME ? `A name can have up to ${LONGEST_NAME} characters.` : undefined;
}

/** The same for names that differ only in case or spacing. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}
