// Reviewing whole games, in this process and through the built command, and judging a loss alone.
// Times are processor time, which is little affected by other work on the machine.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { coachGame } from '../../src/coach/coach.ts';
import { formatBoardSize, LEVELS } from '../../src/core/board-size.ts';
import { GameState } from '../../src/core/game-state.ts';
import { readFile } from '../../src/formats/read-file.ts';
import { writeFile } from '../../src/formats/write-file.ts';
import { reviewGame, reviewLoss } from '../../src/review/review.ts';
import { carelessGame } from '../../test/careless-player.ts';
import { processorMs, report, spread } from '../figures.ts';
import { measureCommand, publicExpertRecordings } from '../formats/command.ts';
import { longLostGame } from './long-games.ts';

const GAMES = 50;
const BATCH = 1000;

/** Each is timed after one run of them all, so that the compiler's work is not counted. */
function timesOf(records, work) {
  records.forEach((record) => work(record));
  return records.map((record) => processorMs(() => work(record)));
}

function expertGames(outcome) {
  const records = [];
  for (let seed = 0; records.length < GAMES; seed++) {
    const record = carelessGame(LEVELS.Expert, `game ${seed}`, { slips: 5 });
    if (new GameState(record).outcome === outcome) records.push(record);
  }
  return records;
}

function benchCommand(name, folder, names) {
  const { seconds, megabytes } = measureCommand(['review', '--json'], folder, names, BATCH);
  report(name, `${seconds.toFixed(1)} s, peak memory ${megabytes} MB`);
}

const [won, lost] = [expertGames('won'), expertGames('lost')];
const corpus = publicExpertRecordings();

console.log('A whole Expert game (target: about 20 ms)');
report(`${GAMES} won games`, spread(timesOf(won, reviewGame)));
if (corpus) {
  const read = (name) => readFile(readFileSync(join(corpus.folder, name)), name).recording.record;
  report('the public recordings', spread(timesOf(corpus.names.map(read), reviewGame)));
}

console.log('The coach, on a whole Expert game');
report(`${GAMES} won games`, spread(timesOf(won, (record) => coachGame({ record }))));
if (corpus) {
  const read = (name) => readFile(readFileSync(join(corpus.folder, name)), name).recording;
  report('the public recordings', spread(timesOf(corpus.names.map(read), coachGame)));
}

console.log(`review --json, ${BATCH} Expert recordings (target: under 30 s)`);
const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
try {
  const names = won.map((record, index) => {
    const { bytes } = writeFile({ kind: 'recording', recording: { record } }, 'rawvf');
    writeFileSync(join(folder, `${index}.rawvf`), bytes);
    return `${index}.rawvf`;
  });
  benchCommand('the won games', folder, names);
} finally {
  rmSync(folder, { recursive: true });
}
if (corpus) benchCommand('the public recordings', corpus.folder, corpus.names);

console.log('The losing move alone (target: 100 ms)');
report(`${GAMES} lost Expert games`, spread(timesOf(lost, reviewLoss)));
for (const [side, density, moves] of [
  [100, 0.18, 3000],
  [316, 0.18, 30_000],
  [1000, 0.18, 3000],
  [1000, 0.18, 100_000],
  [1000, 0.05, 100],
]) {
  const size = { width: side, height: side, mines: Math.round(side * side * density) };
  const record = longLostGame(size, moves);
  const name = `${formatBoardSize(size)} after ${record.log.length} moves`;
  const whole = processorMs(() => reviewGame(record)).toFixed(0);
  report(name, `${spread(timesOf([record, record, record], reviewLoss))}; whole game ${whole} ms`);
}
