// How often pictures are read rightly, and how fast: `npm run bench:picture [PATTERN]`. With a
// pattern, only the sets that match it are run, and each picture that was missed is named.

import { decodePicture } from '../../src/cli/decode-picture.ts';
import { quantile, range } from '../../src/picture/pixels.ts';
import { readPicture } from '../../src/picture/read-picture.ts';
import { dice } from '../../test/picture-glyphs.ts';
import { drawBoard, drawNoBoard, NOT_BOARDS, pixelsOf, playedRows } from '../../test/pictures.ts';
import { outcomeOf, OUTCOMES, tryReading } from './outcome.ts';
import { corpusSets, drawnCases, type Cases } from './sets.ts';

const pattern = process.argv[2];
const isWanted = (name: string): boolean => new RegExp(pattern ?? '').test(name);

async function accuracy(cases: Cases): Promise<Record<string, number>> {
  const counts = Object.fromEntries(
    [...OUTCOMES, 'right, but with doubt'].map((name) => [name, 0]),
  );
  for await (const known of cases()) {
    const reading = tryReading(known.picture);
    const outcome = outcomeOf(known, reading);
    counts[outcome]!++;
    if (outcome === 'right' && reading!.doubtful.length > 0) counts['right, but with doubt']!++;
    if (outcome !== 'right' && pattern) console.log(`${known.name}: ${outcome}`);
  }
  return counts;
}

/** The median of several runs, in milliseconds of processor time. */
async function time(work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < 7; run++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return Math.round(quantile(times, 0.5));
}

async function speed(format: 'image/png' | 'image/jpeg') {
  const rows = playedRows(dice('speed'), { width: 30, height: 16 });
  const canvas = drawBoard(rows, {
    seed: 'speed',
    pitch: 41.3,
    size: [1920, 1080],
    origin: [300, 250],
  });
  const file = format === 'image/png' ? canvas.toBuffer(format) : canvas.toBuffer(format, 85);
  const picture = await decodePicture(file);
  return {
    'decoding, ms': await time(() => decodePicture(file)),
    'reading, ms': await time(() => readPicture(picture)),
  };
}

const corpus = process.env.SUREFOOT_CORPUS;
if (!corpus) console.log('SUREFOOT_CORPUS is not set, so real screenshots are left out.');
const sets = { ...(corpus ? corpusSets(`${corpus}/pictures`) : {}), drawn: drawnCases };
const table: Record<string, Record<string, number>> = {};
for (const [name, cases] of Object.entries(sets))
  if (isWanted(name)) table[name] = await accuracy(cases);
console.table(table);

if (isWanted('no board')) {
  const pictures = NOT_BOARDS.flatMap((kind) =>
    range(8).map((index) => drawNoBoard(kind, `${kind} ${index}`)),
  );
  const refused = pictures.filter((canvas) => !tryReading(pixelsOf(canvas)));
  console.log(`No board: ${refused.length} of ${pictures.length} refused.`);
}
if (isWanted('speed')) {
  console.table({
    '1920x1080 PNG': await speed('image/png'),
    '1920x1080 JPEG': await speed('image/jpeg'),
  });
}
