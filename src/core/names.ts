// People's names, for the players of one browser and the members of a club alike.

export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The same for names that differ only in case or spacing. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}
