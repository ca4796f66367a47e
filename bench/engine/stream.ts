// What `analyze --lines` adds to the library's own time.

import { spawnSync } from 'node:child_process';
import { LEVELS } from '../../src/core/board-size.ts';
import { cellAt } from '../../src/core/grid.ts';
import { rowsOfPosition } from '../../src/formats/rows.ts';
import { analyze, bestMove, dealLayout, Game, type Position } from '../../src/index.ts';
import type { Effort } from '../../src/bot/effort.ts';
import { median, repeat } from './measure.ts';
import { against, printTable } from './report.ts';

const GAMES = 20;
const TURNS = 3;
const MOST_RATIO = 3;
/** How many lines make a stream. Each is long enough for the compiler to have done its work. */
const STREAMS: readonly { effort?: Effort; lines: number }[] = [
  { lines: 20_000 },
  { effort: 'fast', lines: 1000 },
  { effort: 'default', lines: 300 },
];
const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;

/** Each position that a bot sees, if it opens all that is safe before it asks again. */
function positionsOf(seed: string): Position[] {
  const layout = dealLayout(LEVELS.Expert, { seed, start: [3, 3] });
  const game = new Game(layout);
  const positions: Position[] = [];
  game.open(layout.start);
  while (game.outcome === 'unfinished') {
    const position = { ...game.position, tiles: Uint8Array.from(game.position.tiles) };
    positions.push(position);
    const { probabilities } = analyze(position);
    game.open(bestMove(position, { effort: 'fast' }));
    for (let y = 0; y < layout.height; y++) {
      for (let x = 0; x < layout.width; x++) {
        if (probabilities[cellAt(layout, [x, y])] === 0) game.open([x, y]);
      }
    }
  }
  return positions;
}

function libraryMicroseconds(positions: readonly Position[], effort?: Effort): number {
  const before = process.cpuUsage();
  for (const position of positions) analyze(position, { effort });
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** All the processor time of the built command, which reads from a pipe and writes to one. */
function commandMicroseconds(positions: readonly Position[], effort?: Effort): number {
  const input = positions
    .map((at) => `${JSON.stringify({ rows: rowsOfPosition(at), mines: at.mines })}\n`)
    .join('');
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const words = ['analyze', '--lines', ...(effort ? ['--effort', effort] : [])];
  const { stdout, stderr } = spawnSync(process.execPath, [preload, 'dist/cli/main.js', ...words], {
    input,
    maxBuffer: Infinity,
  });
  if (stdout.includes('"error"')) throw new Error('A position was refused.');
  const { user, system } = JSON.parse(String(stderr)) as NodeJS.CpuUsage;
  return user + system;
}

export function benchStream(): void {
  const seen = repeat(GAMES, (game) => positionsOf(`stream ${game}`)).flat();
  const rows = STREAMS.map(({ effort, lines }) => {
    const stream = repeat(lines, (line) => seen[line % seen.length]!);
    // A first stream of the same length takes out the start of Node, and the warming up.
    const turns = repeat(TURNS, () => ({
      library: libraryMicroseconds(stream, effort) / lines,
      command:
        (commandMicroseconds([...stream, ...stream], effort) -
          commandMicroseconds(stream, effort)) /
        lines,
    }));
    const library = median(turns.map((turn) => turn.library));
    const command = median(turns.map((turn) => turn.command));
    return {
      Effort: effort ?? 'odds only',
      'Library µs': library,
      'Stream µs': command,
      Ratio: command / library,
      ...against(command / library, MOST_RATIO),
    };
  });
  printTable('Processor time for each Expert position', rows);
}
