// `npm run fuzz -- [MINUTES] [SEED] [TARGET...]`. A target is a parser, or `club`, and each has
// that many minutes of processor time.

import { LongClubFuzzer } from '../../test/fuzz/club.ts';
import { Fuzzer } from '../../test/fuzz/fuzzer.ts';
import { PARSERS } from '../../test/fuzz/parsers.ts';

const [minutes = 10, seed = 'fuzz', ...chosen] = process.argv.slice(2);
const ROUNDS_A_LOOK = 100;
const MOST_FAULTS_SHOWN = 10;

function minutesSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 60e6;
}

for (const name of chosen.length > 0 ? chosen : [...Object.keys(PARSERS), 'club']) {
  const own = `${seed}/${name}`;
  const fuzzer = name === 'club' ? new LongClubFuzzer(own) : new Fuzzer(PARSERS[name], own);
  // By where they were thrown, since one fault is met again and again.
  const faults = new Set();
  const report = (fault) => {
    const place = fault.cause.stack.split('\n')[1];
    if (!faults.has(place) && faults.size < MOST_FAULTS_SHOWN) console.error(name, fault);
    faults.add(place);
    process.exitCode = 1;
  };
  for (const start = process.cpuUsage(); minutesSince(start) < Number(minutes);) {
    for (let round = 0; round < ROUNDS_A_LOOK; round++) await fuzzer.round().catch(report);
  }
  await fuzzer.close?.();
  console.log(`${name}: ${fuzzer.accepted} read, ${fuzzer.refused} refused, ${faults.size} faults`);
}
