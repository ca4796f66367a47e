// Reading recordings, through the built command, and seeking in one. Rates are by processor time,
// which counts every thread and is little affected by other work on the machine.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dealLayout } from '../../src/core/deal.ts';
import { measureLayout } from '../../src/core/full-metrics.ts';
import { seededRandom } from '../../src/core/random.ts';
import { Replay } from '../../src/core/replay.ts';
import { surveyLayout } from '../../src/core/survey.ts';
import { readFile } from '../../src/formats/read-file.ts';
import { writeFile } from '../../src/formats/write-file.ts';
import { avfOf, evfOf, mvfOf, rawvfOf, rmvOf } from '../../test/recording-files.ts';
import { quantile, report } from '../figures.ts';
import { measureCommand, publicExpertRecordings } from './command.ts';
import { expertGame } from './expert-games.ts';
import { benchCeilings, benchGrowth, benchRefusals } from './limits.ts';

const BATCH = 3000;
const BUILDERS = {
  avf: avfOf,
  rmv: rmvOf,
  evf: evfOf,
  mvf: mvfOf,
  rawvf: rawvfOf,
  surefoot: (game) => writeFile(readFile(avfOf(game)), 'surefoot').bytes,
};

function inspect(folder, names, count) {
  const { seconds, megabytes } = measureCommand(['inspect', '--json'], folder, names, count);
  return `${Math.round(count / seconds)} a second, peak memory ${megabytes} MB`;
}

function benchInspect(games, folder) {
  console.log(`inspect, ${BATCH} Expert recordings (target: 500 a second, flat memory)`);
  const namesOf = (format) => games.map((_, index) => `${index}.${format}`);
  for (const [format, build] of Object.entries(BUILDERS)) {
    const names = namesOf(format);
    names.forEach((name, index) => writeFileSync(join(folder, name), build(games[index])));
    report(format, inspect(folder, names, BATCH));
  }
  report(`avf, ${BATCH * 4} files`, inspect(folder, namesOf('avf'), BATCH * 4));

  const corpus = publicExpertRecordings();
  if (!corpus) return;
  report(
    `the ${corpus.names.length} public recordings`,
    inspect(corpus.folder, corpus.names, BATCH),
  );
}

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function benchSeek(game) {
  console.log('An Expert replay (target: a seek in under 16 ms)');
  const { recording } = readFile(avfOf(game));
  let replay;
  report('opening it', `${timed(() => (replay = new Replay(recording))).toFixed(1)} ms`);
  const random = seededRandom('seek');
  const times = Array.from({ length: 2000 }, () =>
    timed(() => [replay.seekTime(random(replay.durationMs)), replay.metrics, replay.pointer]),
  );
  const [median, slowest] = [0.5, 1].map((share) => quantile(times, share).toFixed(3));
  report('a seek to a random time', `median ${median} ms, slowest ${slowest} ms`);
}

function benchLargeBoards() {
  console.log('3BV, openings, islands and ZiNi, with a fifth of the cells mined');
  for (const side of [316, 1000]) {
    const size = { width: side, height: side, mines: Math.round((side * side) / 5) };
    const layout = dealLayout(size, 'safe', 0, seededRandom('large'));
    report(`${side}x${side}`, `${Math.round(timed(() => measureLayout(surveyLayout(layout))))} ms`);
  }
}

const games = Array.from({ length: 10 }, (_, index) => expertGame(`game ${index}`));
const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
try {
  benchRefusals(folder);
  benchCeilings(folder);
  benchInspect(games, folder);
} finally {
  rmSync(folder, { recursive: true });
}
benchGrowth(BUILDERS);
benchSeek(games[0]);
benchLargeBoards();
