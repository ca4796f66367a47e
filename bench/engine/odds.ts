import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '../../src/core/board-size.ts';
import { formatMine } from '../../src/formats/mine.ts';
import * as own from '../../src/index.ts';
import { Knowledge } from '../../src/solver/knowledge.ts';
import { settleSingles } from '../../src/solver/local-rules.ts';
import { openingLayout, startGame } from '../../test/positions.ts';
import { median, medianTimes, repeat } from './measure.ts';
import { loadRelease, type Library } from './release.ts';
import { against, printTable } from './report.ts';

interface Case {
  readonly kind: string;
  /** In the `.mine` format. */
  readonly text: string;
}

/** How many times as fast as release 1.0.0 each kind must be. Any other must be as fast. */
const LEADS: Record<string, number> = { expert: 2.5 };
const GAMES = 12;
const ROUNDS = 201;

/**
 * Times the library's `analyze`, which keeps no result from one call to the next. A release takes
 * turns with it, so that the two meet the same machine.
 */
export async function benchOdds(corpus?: string): Promise<void> {
  const release = await loadRelease();
  const cases = [...(corpus ? casesIn(corpus) : []), ...repeat(GAMES, playedCases).flat()];
  const libraries = release ? [own, release] : [own];
  const jobs = libraries.flatMap((library) => cases.map(({ text }) => jobFor(library, text)));
  const times = medianTimes(jobs, ROUNDS);
  const rows = [...new Set(cases.map(({ kind }) => kind))].map((kind) => {
    const timesFrom = (first: number): number[] =>
      cases.flatMap((each, index) => (each.kind === kind ? [times[first + index]!] : []));
    const ours = timesFrom(0);
    const row = { Kind: kind, Positions: ours.length, 'Slowest ms': Math.max(...ours) };
    if (!release) return { ...row, 'Median ms': median(ours) };
    const releaseMs = median(timesFrom(cases.length));
    return {
      ...row,
      'Release ms': releaseMs,
      'Times as fast': releaseMs / median(ours),
      'Median ms': median(ours),
      ...against(median(ours), releaseMs / (LEADS[kind] ?? 1)),
    };
  });
  printTable('Exact odds', rows);
  if (!corpus) console.log('\nSet SUREFOOT_CORPUS for the other kinds of position.');
  if (!release) console.log('\nSet SUREFOOT_BASELINE to a built release to compare with it.');
}

/** It reads the answer as well, so that no work can be put off until then. */
function jobFor({ analyze, parsePosition }: Library, text: string): () => unknown {
  const position = parsePosition(text);
  return () => analyze(position).probabilities.at(-1);
}

function casesIn(corpus: string): Case[] {
  const lines = readFileSync(join(corpus, 'positions.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Case);
}

/** Each position of an Expert game where single numbers give out, for a player who is always lucky. */
function playedCases(game: number): Case[] {
  const layout = openingLayout(LEVELS.Expert, `odds ${game}`);
  const field = startGame(layout);
  const cases: Case[] = [];
  while (!field.result) {
    const knowledge = Knowledge.of(field.position);
    settleSingles(knowledge);
    const safe = knowledge.cleared.map((padded) => knowledge.cellOf(padded));
    if (safe.length === 0) {
      cases.push({ kind: 'played', text: formatMine(field.position) });
      const { probabilities } = own.analyze(field.position);
      const risks = probabilities.map((risk, cell) => (layout.isMine[cell] ? 1 : (risk ?? 1)));
      safe.push(risks.indexOf(Math.min(...risks)));
    }
    for (const cell of safe) if (!field.result) field.play({ kind: 'open', cell });
  }
  return cases;
}
