/** Without a byte-order mark, Excel reads a file in the local code page. */
export const CSV_START = '\uFEFF';

/** One row, as RFC 4180 has it. */
export function csvLine(values: readonly (string | number | undefined)[]): string {
  return `${values.map((value) => (typeof value === 'string' ? csvText(value) : (value ?? ''))).join(',')}\r\n`;
}

function csvText(text: string): string {
  const printable = text.replace(/\p{Cc}/gu, ' ');
  // An apostrophe keeps a spreadsheet from running the text as a formula. Some split on
  // semicolons, where the quotes around the field do not protect what follows one.
  const inert = printable.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/gu, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
