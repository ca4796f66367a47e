// What a refusal costs past each limit, and how reading grows below them.

import { closeSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeGameFile } from '../../src/formats/game-file.ts';
import { formatMine } from '../../src/formats/mine.ts';
import { readFile } from '../../src/formats/read-file.ts';
import { avfOf } from '../../test/recording-files.ts';
import { SAMPLE } from '../../test/sample-game.ts';
import { latticeGame, lostAgain } from '../../test/tangles.ts';
import { report } from '../figures.ts';
import { measureCommand, runCommand } from './command.ts';
import { expertGame } from './expert-games.ts';

const game = JSON.parse(makeGameFile(readFile(avfOf(SAMPLE)).recording));
const gameWith = (changes) => JSON.stringify({ ...game, ...changes });
const rawvf = (side) => `Width: ${side}\nHeight: ${side}\nBoard:\n00\n0*\nEvents:\n`;

const TOO_MUCH = {
  'size.mine': () => '900000x900000x1\nH\n',
  'size.rawvf': () => rawvf(900_000),
  'size.surefoot': () => gameWith({ width: 900_000, height: 900_000 }),
  'row.mine': () => `9x9x10\n${'H'.repeat(30e6)}`,
  'lines.mine': () => 'a\n'.repeat(15e6),
  'nesting.surefoot': () => `{"a":${'['.repeat(30e6)}`,
  'moves.surefoot': () => gameWith({ log: Array(1.1e6).fill([0, 'mark', [0, 0]]) }),
  'values.surefoot': () => `{"a":[${'{},'.repeat(10e6)}0]}`,
  'track.surefoot': () => gameWith({ track: 'A'.repeat(30e6) }),
  'samples.surefoot': () => gameWith({ track: 'A'.repeat(12e6) }),
  'events.rawvf': () => rawvf(2) + '0.00 mv (1 1)\n'.repeat(2e6),
};

export function benchRefusals(folder) {
  console.log('Past a limit (target: a quick refusal, under 256 MB)');
  const refuse = (label, name, stdin) => {
    const { status, message, seconds, megabytes } = runCommand(['inspect', name], folder, stdin);
    if (status === 0) throw new Error(`${label} was not refused.`);
    report(label, `${seconds.toFixed(2)} s, ${megabytes} MB; ${message.slice(-70)}`);
  };
  const vast = join(folder, 'vast.avf');
  writeFileSync(vast, '');
  truncateSync(vast, 2 ** 30);
  refuse('1 GB', vast);
  const stdin = openSync(vast);
  refuse('1 GB on stdin', '-', stdin);
  closeSync(stdin);
  for (const [name, make] of Object.entries(TOO_MUCH)) {
    writeFileSync(join(folder, name), make());
    refuse(name, name);
  }
}

const positionFile = (...lattice) => formatMine(latticeGame(...lattice).position);
const gameFile = (record) => makeGameFile({ record });
const lostLattice = (width, height) => latticeGame(width, height, { lost: true }).record;

const HARD_WORK = [
  ['review', 'ordinary.surefoot', () => gameWith({})],
  ['analyze', 'long-lattice.mine', () => positionFile(1000, 7)],
  ['analyze', 'wide-lattice.mine', () => positionFile(30, 16)],
  ['analyze', 'many-lattices.mine', () => positionFile(1000, 9, { walls: 16 })],
  ['review', 'lattice.surefoot', () => gameFile(latticeGame(30, 16).record)],
  ['review', 'lost-lattice.surefoot', () => gameFile(lostLattice(1000, 7))],
  ['review', 'lost-again.surefoot', () => gameFile(lostAgain(lostLattice(20, 11), 10_000))],
  ['inspect', 'million.surefoot', () => gameFile(millionMarks())],
];

function millionMarks() {
  const { record } = latticeGame(3, 3);
  const marks = Array.from({ length: 999_999 }, (_, timeMs) => ({ kind: 'mark', cell: 0, timeMs }));
  return { ...record, log: [...record.log, ...marks] };
}

export function benchCeilings(folder) {
  console.log(
    'Hard work (target: a lattice in 256 MB and ten ordinary times, a million moves in 512 MB)',
  );
  for (const [command, name, make] of HARD_WORK) {
    writeFileSync(join(folder, name), make());
    const { seconds, megabytes } = measureCommand([command], folder, [name], 1);
    report(`${command} ${name}`, `${seconds.toFixed(2)} s, ${megabytes} MB`);
  }
}

const READINGS = 40;

/** The processor time of some readings, once warmed up, and the memory that a result holds. */
function costOfReading(bytes, name) {
  const readings = () => Array.from({ length: READINGS }, () => readFile(bytes, name).kind);
  readings();
  const start = process.cpuUsage();
  readings();
  const { user, system } = process.cpuUsage(start);
  gc();
  const before = process.memoryUsage().heapUsed;
  const kept = Array.from({ length: 10 }, () => readFile(bytes, name));
  gc();
  return { time: user + system, bytes: (process.memoryUsage().heapUsed - before) / kept.length };
}

export function benchGrowth(builders) {
  console.log('A recording of ten times the usual length (target: about ten times the cost)');
  const games = [80_000, 8000].map((events) => expertGame('growth', events));
  for (const [format, build] of Object.entries(builders)) {
    const [long, usual] = games.map((each) =>
      costOfReading(Buffer.from(build(each)), `a.${format}`),
    );
    const times = (key) => (long[key] / usual[key]).toFixed(1);
    report(format, `${times('time')} times the time, ${times('bytes')} times the memory`);
  }
}
