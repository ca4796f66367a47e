type Value = string | number;

/** Prints rows as a Markdown table, with numbers to three digits. */
export function printTable(title: string, rows: readonly Record<string, Value>[]): void {
  const headings = Object.keys(rows[0]!);
  const cells = rows.map((row) => Object.values(row).map(show));
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...cells.map((row) => row[column]!.length)),
  );
  const line = (texts: readonly string[]): string =>
    `| ${texts.map((text, column) => text.padEnd(widths[column]!)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log([`\n## ${title}\n`, line(headings), line(rule), ...cells.map(line)].join('\n'));
}

function show(value: Value): string {
  if (typeof value === 'string' || Number.isInteger(value)) return String(value);
  return String(Number(value.toPrecision(3)));
}

/** The columns for a figure that has a limit. A miss fails the run. */
export function against(figure: number, limit: number): Record<string, Value> {
  if (figure > limit) process.exitCode = 1;
  return { Limit: limit, Result: figure > limit ? 'MISSED' : 'met' };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
