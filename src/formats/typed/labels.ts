// The numbers or letters that people put beside rows and above columns.

const ROW_LABEL =
  /^\s{0,40}\|? {0,8}(?:row ?|r|y=?)?(\d{1,4}|[a-z])( {0,8}[|,;\t]|[:)]|\.(?= )| {1,8})/i;

/** From this many on, a run such as 1 2 3 4 5 is never cells. */
const LONG_RUN = 5;

export interface RowLabels {
  /** The lines without their labels. */
  readonly lines: readonly string[];
  /** If false, they could be a column of cells. */
  readonly areCertain: boolean;
}

export function withoutRowLabel(line: string): string {
  return line.replace(ROW_LABEL, '');
}

export function findRowLabels(lines: readonly string[]): RowLabels | undefined {
  const matches = lines.map((line) => ROW_LABEL.exec(line));
  if (!matches.every((match) => match !== null)) return undefined;
  const labels = matches.map(([, label]) => label!);
  if (!isRun(labels) && !isRun(labels.toReversed())) return undefined;
  const rest = lines.map((line, row) => restOf(line, matches[row]![0]));
  const gap = matches[0]![2]!.trim() || matches[0]![2]!;
  const isSetApart = !rest.some((line) => line.trim().slice(0, -1).includes(gap));
  const isWorded = /[a-z]/i.test(matches[0]![0]) || labels.some((label) => Number(label) > 8);
  const areCertain = isSetApart || isWorded || (labels.length >= LONG_RUN && startsCount(labels));
  return areCertain || (labels.length > 2 && startsCount(labels))
    ? { lines: rest, areCertain }
    : undefined;
}

/** Spaces after a label are kept, since the cells may be told by their columns. */
function restOf(line: string, label: string): string {
  const rest = line.slice(label.length);
  return label.endsWith(' ') ? ' '.repeat(label.length) + rest : rest;
}

/** Whether a line numbers or letters the columns. With `maybe`, it could be a row of cells. */
export function labelsColumns(line: string): 'yes' | 'maybe' | 'no' {
  const fields = line.split(/[\s|,;"']+/).filter((field) => /^[\da-z]+$/i.test(field));
  const hasCells = /[^\w\s|,;"']/.test(line.replace(/^[\s|]*[#\\/]/, ''));
  const isPacked = fields.length === 1;
  const labels = isPacked ? Array.from(fields[0]!) : fields;
  if (hasCells || line.includes('_') || !isRun(labels)) return 'no';
  if (labels.some((label) => !/^[0-8]$/.test(label)))
    return /^[e-h]/i.test(labels[0]!) ? 'no' : 'yes';
  if (!startsCount(labels)) return 'no';
  return labels.length >= LONG_RUN ? 'yes' : 'maybe';
}

function startsCount(labels: readonly string[]): boolean {
  return labels.includes('1');
}

/** Each is one more than the last, though it may show only its last digit. */
function isRun(labels: readonly string[]): boolean {
  const valueOf = (label: string): number =>
    /^\d+$/.test(label)
      ? Number(label)
      : label.length === 1
        ? label.toLowerCase().charCodeAt(0)
        : NaN;
  const follows = (label: string, last: string): boolean =>
    valueOf(label) === valueOf(last) + 1 || (last === '9' && label === '0');
  return labels.length > 1 && labels.slice(1).every((label, at) => follows(label, labels[at]!));
}
