import { Command, Option } from 'commander';
import { levelName } from '../core/board-size.ts';
import { cellAt } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { formatMetric, METRIC_KEYS, METRICS, type MetricKey } from '../core/metric-table.ts';
import { formatShownSize } from '../core/shown-position.ts';
import { formatName, formatOfName } from '../formats/content.ts';
import { CSV_START, csvLine } from '../formats/csv.ts';
import { layoutsIn, readFile } from '../formats/read-file.ts';
import { summarizeFile, type FileSummary } from '../formats/summary.ts';
import { describeReading } from '../formats/typed/typed.ts';
import { inEnglish } from '../messages/english.ts';
import { message, type Message, type MessageId } from '../messages/message.ts';
import { filesOf, forEachInput } from './batch.ts';
import { help } from './help.ts';
import { readingOption } from './options.ts';
import { jsonLine, write } from './output.ts';
import { describeDoubts, pictureIn } from './picture.ts';

interface Row extends FileSummary {
  readonly file: string;
}

/** Each file is printed as soon as it is read, so no style may depend on the files to come. */
interface Style {
  readonly heading?: () => string;
  readonly format: (row: Row) => string;
}

interface InspectOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly reading?: number;
}

export function inspectCommand(): Command {
  return new Command('inspect')
    .description(help('help.inspect'))
    .argument('<files...>', help('help.inspect.files'))
    .option('--json', help('help.jsonLines'))
    .addOption(new Option('--csv', help('help.inspect.csv')).conflicts('json'))
    .addOption(readingOption())
    .action(inspect);
}

async function inspect(paths: string[], { json, csv, reading }: InspectOptions): Promise<void> {
  const files = await filesOf(paths, (file) => formatOfName(file) !== undefined);
  let isFirst = true;
  await forEachInput(
    files,
    async (bytes, file) => {
      const contents = layoutsIn(bytes) ?? [
        (await pictureIn(bytes)) ?? readFile(bytes, file, reading),
      ];
      return contents.map((content) => ({ file, ...summarizeFile(content) }));
    },
    async (rows) => {
      const isMany = files.length > 1 || rows.length > 1;
      const style = json ? JSON_LINES : csv ? CSV : isMany ? TABLE : DETAILS;
      const heading = isFirst ? style.heading?.() : undefined;
      await write((heading ?? '') + rows.map(style.format).join(''));
      isFirst = false;
    },
  );
}

const JSON_LINES: Style = {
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
  heading: () => CSV_START + csvLine(CSV_COLUMNS),
  format: (row) =>
    csvLine(CSV_COLUMNS.map((key) => (Number.isNaN(row[key]) ? undefined : row[key]))),
};

const TABLE_METRICS: readonly MetricKey[] = ['timeMs', 'bbbv', 'bbbvPerSecond', 'zini', 'ioe'];

const TABLE: Style = {
  heading: () =>
    tableLine(
      label('inspect.board'),
      label('inspect.outcome'),
      (key) => inEnglish(METRICS[key].name),
      label('inspect.fileAndPlayer'),
    ),
  format: (row) =>
    tableLine(
      formatShownSize(row),
      inEnglish(stateOf(row)),
      (key) => inEnglish(formatMetric(key, row[key])),
      printable(
        row.player
          ? inEnglish(message('inspect.playersFile', { file: row.file, player: row.player }))
          : row.file,
      ),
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
  format: (row) => {
    const facts = factsOf(row).flatMap(([name, value]) =>
      value ? `${label(name).padEnd(9)}${printable(value)}\n` : [],
    );
    const metrics = METRIC_KEYS.filter((key) => key in row).map((key) => {
      const { name, explanation } = METRICS[key];
      const figure = inEnglish(formatMetric(key, row[key]));
      return `${inEnglish(name).padEnd(16)}${figure.padStart(10)}  ${inEnglish(explanation)}\n`;
    });
    const isGuessed = row.legend !== undefined || row.format === 'png' || row.format === 'jpeg';
    const rows = isGuessed && row.rows?.map((cells) => `${cells}\n`).join('');
    const doubtful = row.doubtful?.map((point) => cellAt(row, point)) ?? [];
    const doubts = describeDoubts(row, doubtful).map((note) => `${inEnglish(note)}\n`);
    return [facts.join(''), rows, doubts.join(''), metrics.join('')].filter(Boolean).join('\n');
  },
};

function factsOf(row: Row): [name: MessageId, value: string | undefined][] {
  const { file, kind, legend, cut } = row;
  const [board, level] = [formatShownSize(row), levelName(row)];
  const state = stateOf(row);
  const outcome = row.origin === 'known' ? message('inspect.practice', { state }) : state;
  return [
    [
      'inspect.file',
      inEnglish(message('inspect.content', { file, kind, format: formatName(row.format) })),
    ],
    ['inspect.player', row.player],
    ['inspect.date', row.date?.slice(0, 16).replace('T', ' ')],
    ['inspect.board', level ? inEnglish(message('inspect.level', { board, level })) : board],
    ['inspect.guesses', row.guesses],
    ['inspect.cut', cut?.join(', ')],
    ['inspect.legend', legend && inEnglish(describeReading({ legend }))],
    ['inspect.outcome', row.outcome && inEnglish(outcome)],
  ];
}

/** How a recording ended, or what else the file holds. */
function stateOf({ outcome, kind }: Row): Message {
  return message('inspect.state', { state: outcome ?? kind });
}

function label(id: MessageId): string {
  return inEnglish(message(id));
}
