import { Command, Option } from 'commander';
import { formatBoardSize, levelName } from '../core/board-size.ts';
import { printable } from '../core/input-error.ts';
import { formatMetric, METRIC_KEYS, METRICS, type MetricKey } from '../core/metric-table.ts';
import { formatName } from '../formats/content.ts';
import { CSV_START, csvLine } from '../formats/csv.ts';
import { readFile } from '../formats/read-file.ts';
import { summarizeFile, type FileSummary } from '../formats/summary.ts';
import { inEnglish } from '../messages/english.ts';
import { forEachInput } from './batch.ts';
import { jsonLine, write } from './output.ts';

interface Row extends FileSummary {
  readonly file: string;
}

/** Each file is printed as soon as it is read, so no style may depend on the files to come. */
interface Style {
  readonly heading: string;
  readonly format: (row: Row) => string;
}

interface InspectOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function inspectCommand(): Command {
  return new Command('inspect')
    .description('show the board, the outcome and the metrics of recordings and boards')
    .argument('<files...>', 'files in any supported format, or - for stdin')
    .option('--json', 'print a line of JSON for each file')
    .addOption(new Option('--csv', 'print a table for a spreadsheet').conflicts('json'))
    .action(inspect);
}

async function inspect(files: string[], { json, csv }: InspectOptions): Promise<void> {
  const style = json ? JSON_LINES : csv ? CSV : files.length > 1 ? TABLE : DETAILS;
  let { heading } = style;
  await forEachInput(
    files,
    (bytes, file) => style.format({ file, ...summarizeFile(readFile(bytes, file)) }),
    async (text) => {
      await write(heading + text);
      heading = '';
    },
  );
}

const JSON_LINES: Style = {
  heading: '',
  format: (row) => {
    const unmeasured = METRIC_KEYS.filter((key) => key in row && row[key] === undefined);
    return jsonLine({ ...row, ...Object.fromEntries(unmeasured.map((key) => [key, null])) });
  },
};

const CSV_COLUMNS = [
  ...([
    'file',
    'format',
    'player',
    'date',
    'width',
    'height',
    'mines',
    'origin',
    'outcome',
  ] as const),
  ...METRIC_KEYS,
];

const CSV: Style = {
  heading: CSV_START + csvLine(CSV_COLUMNS),
  format: (row) => csvLine(CSV_COLUMNS.map((key) => row[key])),
};

const TABLE_METRICS: readonly MetricKey[] = ['timeMs', 'bbbv', 'bbbvPerSecond', 'zini', 'ioe'];

const TABLE: Style = {
  heading: tableLine('Board', 'Outcome', (key) => inEnglish(METRICS[key].name), 'File (player)'),
  format: (row) =>
    tableLine(
      formatBoardSize(row),
      row.outcome ?? row.kind,
      (key) => inEnglish(formatMetric(key, row[key])),
      printable(row.player ? `${row.file} (${row.player})` : row.file),
    ),
};

/** The names come last, where any length leaves the columns in line. */
function tableLine(
  board: string,
  outcome: string,
  figure: (key: MetricKey) => string,
  names: string,
): string {
  const figures = TABLE_METRICS.map((key) =>
    figure(key).padStart(Math.max(inEnglish(METRICS[key].name).length, key === 'timeMs' ? 10 : 5)),
  );
  return `${[board.padEnd(11), outcome.padEnd(10), ...figures, names].join('  ')}\n`;
}

const DETAILS: Style = {
  heading: '',
  format: (row) => {
    const level = levelName(row);
    const facts = Object.entries({
      File: `${row.file} (${formatName(row.format)} ${row.kind})`,
      Player: row.player,
      Date: row.date?.slice(0, 16).replace('T', ' '),
      Board: formatBoardSize(row) + (level ? ` (${level})` : ''),
      Outcome: row.origin === 'known' ? `${row.outcome!} (practice)` : row.outcome,
    }).flatMap(([name, value]) => (value ? `${name.padEnd(9)}${printable(value)}\n` : []));
    const metrics = METRIC_KEYS.filter((key) => key in row).map((key) => {
      const { name, explanation } = METRICS[key];
      return `${inEnglish(name).padEnd(16)}${inEnglish(formatMetric(key, row[key])).padStart(10)}  ${inEnglish(explanation)}\n`;
    });
    return [facts.join(''), metrics.join('')].filter(Boolean).join('\n');
  },
};
