// Measures the solver, the generator and the cheaper way: `npm run bench:engine [-- SECTION...]`.

import { cpus } from 'node:os';
import { benchBias } from './bias.ts';
import { benchCheaperWay } from './cheaper-way.ts';
import { benchEstimates, benchHints } from './hints.ts';
import { benchGrades, benchNoGuess } from './no-guess.ts';
import { benchOdds } from './odds.ts';
import { benchScaling } from './scaling.ts';
import { benchStream } from './stream.ts';

const SECTIONS: Record<string, () => void | Promise<void>> = {
  odds: () => benchOdds(process.env.SUREFOOT_CORPUS),
  'no-guess': benchNoGuess,
  scaling: benchScaling,
  stream: benchStream,
  'cheaper-way': () => benchCheaperWay(process.env.SUREFOOT_CORPUS),
  hints: benchHints,
  estimates: benchEstimates,
  grades: benchGrades,
  bias: benchBias,
};

const names = Object.keys(SECTIONS);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
if (wanted.every((name) => names.includes(name))) {
  console.log(`Node ${process.version} on one core of ${cpus()[0]?.model ?? 'this machine'}`);
  for (const name of wanted) await SECTIONS[name]!();
} else {
  console.error(`The sections are ${names.join(', ')}.`);
  process.exitCode = 1;
}
