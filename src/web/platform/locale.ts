// Which language the page speaks, and how it writes numbers and dates.

function languageOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0]!;
}

/** The first of the `wanted` that there is, even if for another region or script. Else English. */
export function chooseLanguage(wanted: readonly string[], codes: readonly string[]): string {
  const matches = wanted.map(
    (tag) =>
      codes.find((code) => code === tag) ??
      codes.find((code) => languageOf(code) === languageOf(tag)),
  );
  return matches.find(Boolean) ?? 'en';
}

/**
 * The language as the browser's region writes it: Mexico has a decimal point, and Spain a comma.
 * Digits and calendar stay those of the board and the daily.
 */
export function localeOf(code: string, browserTags: readonly string[]): string {
  const tag = browserTags.find((each) => languageOf(each) === languageOf(code));
  const region = tag?.match(/(?<=-)([A-Z]{2}|\d{3})\b/)?.[0];
  return new Intl.Locale(code, { region, numberingSystem: 'latn', calendar: 'gregory' }).toString();
}

export function directionOf(tag: string): 'ltr' | 'rtl' {
  return languageOf(tag) === 'ar' ? 'rtl' : 'ltr';
}
