// Builds other programs' files, byte by byte, from `{ layout, events }`. An event is
// `{ kind, timeMs, x, y }`, with 16 pixels a cell.

import { toBitmap } from '../src/core/layout.ts';
import { shuffledOrder } from '../src/formats/recordings/mvf.ts';

export const DATE = Date.UTC(2021, 5, 4, 12, 39, 2);

const ascii = (text) => [...Buffer.from(text, 'latin1')];
const int = (length, value) =>
  Array.from({ length }, (_, at) => Math.floor(value / 256 ** (length - 1 - at)) & 255);
const file = (...parts) => Uint8Array.from(parts.flat(Infinity));
const filler = (length, byte = 0xee) => Array(length).fill(byte);
const codeOf = (kind) =>
  ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'].indexOf(kind) + 1;
const PLAYER = ascii('Player ');

/** From lines such as `'250 lc 2,0'`: milliseconds, the kind, and a cell whose centre it is on. */
export function eventsOf(...lines) {
  return lines.map((line) => {
    const [timeMs, kind, x, y] = line.split(/[ ,]/);
    return { kind, timeMs: Number(timeMs), x: x * 16 + 8, y: y * 16 + 8 };
  });
}

function minesOf({ width, isMine }, from = 0) {
  const cells = [...isMine.keys()].filter((cell) => isMine[cell]);
  return cells.map((cell) => [(cell % width) + from, Math.floor(cell / width) + from]);
}

const board = (layout, from) => [
  layout.width,
  layout.height,
  int(2, layout.mines),
  minesOf(layout, from),
];

export function avfOf(
  { layout, events },
  { version = 52, level = 6, marks = false, player = PLAYER } = {},
) {
  const codes = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 145, mc: 33, mr: 65, sc: 11 };
  const event = ({ kind, timeMs, x, y }) => {
    const [seconds, px, py] = [Math.floor(timeMs / 1000) + 1, x, y].map((value) => int(2, value));
    const hundredths = Math.floor(timeMs / 10) % 100;
    return [codes[kind], px[0], seconds[1], px[1], hundredths, py[0], seconds[0], py[1]];
  };
  const old = version > 0 && version < 46;
  const start = old ? '4.12:39:02:3000' : '4.6.2021.12:39:02:3000';
  return file(
    [version, filler(4), level],
    level === 6 ? [layout.width - 1, layout.height - 1, int(2, layout.mines)] : [],
    minesOf(layout, 1).map(([x, y]) => [y, x]),
    [ascii('[9|[x'), marks ? 17 : 127, 0xee],
    ascii(`[3|${level === 6 ? 'W1H1M1|' : ''}${start}|4.12:39:09:7763|B1T9,99]`),
    [filler(3), events.map(event), filler(8, 0), filler(5), ascii('cs=')],
    version === 0 ? events.map(({ timeMs }) => 0x30 + (timeMs % 10)) : [],
    [filler(16, 13), ascii(old ? '\r' : '\rRealTime: 8.99\rSkin: 3.1\r'), player],
    ascii('\rMinesweeper Arbiter 0.52.3. Copyright ©'),
  );
}

/** `extra` is raw bytes for the events section, put after the first event. */
export function rmvOf(
  { layout, events },
  { version = 2, mode = 0, marks = false, flags = [], cellSize = 16, extra = [] } = {},
) {
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const scale = cellSize / 16;
  const event = ({ kind, timeMs, x, y }, index) => {
    const last = events[index - 1] ?? { x: NaN };
    const [dt, dx, dy] = [timeMs - last.timeMs, (x - last.x) * scale, (y - last.y) * scale];
    const small = kind === 'mv' && dt < 256 && Math.abs(dx) < 8 && Math.abs(dy) < 8;
    if (version === 2 && small) return [28, dt, ((dx & 15) << 4) | (dy & 15)];
    const pixel = [int(2, x * scale + left), int(2, y * scale + top)];
    return [codeOf(kind), int(3, timeMs), 0, pixel, index === 0 ? extra : []];
  };
  const sections = [
    version === 1 && ascii('LEVEL:Custom#'),
    ascii('Vienna Minesweeper'),
    [int(2, 2), PLAYER.length, PLAYER, 6, ascii('secret')],
    [int(4, DATE / 1000), board(layout)],
    flags.length > 0 ? [int(2, flags.length), flags] : [],
    [Number(marks), 0, mode, 3, version === 2 ? [0, 0, cellSize, 0xee] : []],
    version === 2 && [int(2, 1), 1, ascii('k'), 1, ascii('v')],
    [events.map(event), 16, int(3, 0)],
    filler(18),
  ]
    .filter(Boolean)
    .map((section) => section.flat(Infinity));
  const sizes = sections.map(({ length }, index) => int(index === 6 ? 4 : 2, length));
  return file(
    ascii('*rmv'),
    int(2, version),
    version === 2 ? [1, 5] : [],
    int(4, 0),
    sizes,
    sections,
  );
}

/** `extra` is raw bytes for the list of events, put before the first. */
export function evfOf(
  { layout, events },
  { version = 4, mode = 0, transcoded = false, cellSize = 16, extra = [] } = {},
) {
  const texts = (...all) => all.map((text) => [ascii(text), 0]);
  const scale = cellSize / 16;
  const oldEvent = ({ kind, timeMs, x, y }) => [
    codeOf(kind),
    int(3, timeMs),
    int(2, x * scale),
    int(2, y * scale),
  ];
  const event = ({ kind, timeMs, x, y }, index) => {
    const last = events[index - 1] ?? { timeMs: 0, x: 0, y: 0 };
    const dt = timeMs - last.timeMs;
    const step = [int(2, (x - last.x) * scale), int(2, (y - last.y) * scale)];
    return dt > 255 ? [255, int(2, dt), codeOf(kind), 0, step] : [codeOf(kind), dt, step];
  };
  const header = [
    [version, transcoded ? 0x08 : 0, version >= 3 ? 0 : []],
    [layout.height, layout.width, int(2, layout.mines), cellSize, int(2, mode), int(2, 0)],
  ];
  const bitmap = [...toBitmap(layout)];
  if (version < 4) {
    const about = texts('Meta', 'Player', '', '', `${DATE}000`, 'later', 'XX');
    const end = version % 2 ? 255 : [0, filler(32)];
    return file(
      header,
      int(3, 0),
      about,
      version >= 2 ? texts('device') : [],
      bitmap,
      events.map(oldEvent),
      end,
    );
  }
  return file(
    [header, int(4, 0), ascii('XX'), int(8, DATE * 1000), int(8, 0), texts('Meta')],
    [transcoded ? texts('converter', 'gbk') : [], texts('Player', '', ''), int(2, 3), 1, 0, 1],
    [bitmap, int(2, 1), texts('metric'), extra, events.map(event), 0, int(2, 0)],
  );
}

function samplesOf(events) {
  const held = {};
  return events.map(({ kind, ...rest }) => {
    if (kind !== 'mv') held[kind[0]] = Number(kind[1] === 'c');
    return { l: 0, m: 0, r: 0, ...held, ...rest };
  });
}

/** `year` is the last digit of the banner's years, or `none` for 0.97 with no banner. */
export function mvfOf(
  { layout, events },
  { year = '7', mode = 1, marks = false, key = 4321 } = {},
) {
  const length = year === '6' || year === '7' ? 6 : 5;
  const order = shuffledOrder(key, length);
  const sample = ({ l, m, r, timeMs, x, y }) => {
    const time097 = (Math.floor(timeMs / 10) % 100) + Math.floor(timeMs / 1000) * 128;
    const rest =
      length === 5
        ? y + x * 2 ** 9 + time097 * 2 ** 18
        : y + 32 + (x + 32) * 2 ** 11 + timeMs * 2 ** 22;
    const bits = r + m * 2 + l * 4 + rest * 8;
    const bytes = filler(length, 0);
    order.forEach(
      (place, bit) => (bytes[place >> 3] |= (Math.floor(bits / 2 ** bit) % 2) << (place & 7)),
    );
    return bytes;
  };
  const banner = ascii(`\x11Minesweeper Clone\t2004-200${year}`.padEnd(length === 5 ? 74 : 71));
  return file(
    year === 'none' ? filler(7, 0) : banner,
    [6, 4, int(2, 2021), 12, 39, 2, 4, mode, filler(length === 5 ? 13 : 3), Number(marks)],
    [board(layout, 1), PLAYER.length, PLAYER, int(2, key), int(3, events.length)],
    samplesOf(events).map(sample),
  );
}

/** The last release is not recorded, and junk follows the samples. */
export function oldMvfOf({ layout, events }, { trailer = 125, marks = false } = {}) {
  const time = (timeMs) => [int(2, Math.floor(timeMs / 1000)), Math.floor(timeMs / 10) % 100];
  const sample = ({ l, m, r, timeMs, x, y }) => [
    time(timeMs),
    l + m * 2 + r * 4,
    int(2, x),
    int(2, y),
  ];
  const { timeMs } = events.at(-1);
  const samples = samplesOf(events.with(-1, { ...events.at(-1), kind: 'mv' }));
  return file(
    [board(layout), Number(marks), samples.map(sample), filler(11), time(timeMs)],
    trailer > 13 ? ascii('Player'.padEnd(100)) : [],
    trailer === 125 ? filler(22) : ascii('0123456789'),
  );
}

export function rawvfOf({ layout, events }, header = []) {
  const rows = [...layout.isMine]
    .map((mine) => (mine ? '*' : '0'))
    .join('')
    .match(new RegExp(`.{${layout.width}}`, 'g'));
  return [
    ...['Player: Player', 'Timestamp: 2021-06-04T12:39:02', ...header],
    ...[`Width: ${layout.width}`, `Height: ${layout.height}`, `Mines: ${layout.mines}`],
    ...['Board:', ...rows, 'Events:'],
    ...events.map(({ kind, timeMs, x, y }) => {
      const cell = [x, y].map((pixel) => (pixel >> 4) + 1).join(' ');
      return `${(timeMs / 1000).toFixed(3)} ${kind} ${cell} (${x} ${y})`;
    }),
    '',
  ].join('\n');
}
