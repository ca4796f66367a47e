import { InputError } from '../src/core/input-error.ts';
import { seededRandom } from '../src/core/random.ts';
import { makeGameFile, parseGameFile } from '../src/formats/game-file.ts';
import { readFile } from '../src/formats/read-file.ts';
import { summarize } from '../src/formats/summary.ts';

const ROUNDS = Number(process.env.SUREFOOT_FUZZ_ROUNDS ?? 150);

const MUTATIONS = [
  (bytes, at) => bytes.slice(0, at),
  (bytes, at, random) => bytes.with(at, random(256)),
  (bytes, at, random) => bytes.with(at, [0, 1, 127, 255][random(4)]),
  (bytes, at, random) => bytes.with(at, bytes[random(bytes.length)]),
  (bytes, at, random) => bytes.toSpliced(at, 1 + random(8)),
  (bytes, at, random) => bytes.toSpliced(at, 0, ...bytes.slice(at, at + 1 + random(16))),
];

/** Damages a file in many ways. Each result must be refused, or be a game that can be saved. */
export function expectOnlyInputErrors(file, name) {
  const random = seededRandom(name);
  for (let round = 0; round < ROUNDS; round++) {
    let bytes = [...file];
    for (let count = random(3); count >= 0 && bytes.length > 0; count--) {
      bytes = MUTATIONS[random(MUTATIONS.length)](bytes, random(bytes.length), random);
    }
    let content;
    try {
      content = readFile(Uint8Array.from(bytes), round % 4 ? name : '');
    } catch (error) {
      if (error instanceof InputError) continue;
      throw new Error(`Crashed on ${Buffer.from(bytes).toString('hex')}`, { cause: error });
    }
    summarize(content);
    if (content.recording) parseGameFile(makeGameFile(content.recording));
  }
}
