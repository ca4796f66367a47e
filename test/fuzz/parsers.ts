// Every parser: valid inputs for it, and what the product goes on to do with a result.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { GameState } from '../../src/core/game-state.ts';
import { AnswerBuffer } from '../../src/cli/analyze/answer-buffer.ts';
import { addAnswer } from '../../src/cli/analyze/stream.ts';
import { InputError, orRefusal } from '../../src/core/input-error.ts';
import { Tile } from '../../src/core/position.ts';
import { Replay } from '../../src/core/replay.ts';
import { cellsShowing } from '../../src/core/shown-position.ts';
import { explainCrop } from '../../src/explain/shown.ts';
import { parseBackup } from '../../src/formats/backup.ts';
import { parseBotAnswer } from '../../src/formats/bot-answer.ts';
import { packChallenge, parseChallenge, sealed } from '../../src/formats/challenge.ts';
import { formatOfName, WRITABLE_FORMATS } from '../../src/formats/content.ts';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { readFile } from '../../src/formats/read-file.ts';
import { summarizeFile } from '../../src/formats/summary.ts';
import { writeFile } from '../../src/formats/write-file.ts';
import { dealPuzzle } from '../../src/patterns/deal.ts';
import { parsePuzzle, puzzleText } from '../../src/patterns/share.ts';
import { reviewGame } from '../../src/review/review.ts';
import { findShownOdds } from '../../src/solver/shown.ts';
import { checkAnswer, showAnswer } from '../../src/training/feedback.ts';
import { packPart, unpackGame } from '../../src/web/data/storage/stored-game.ts';
import { randomGames, randomTracks } from '../games.ts';
import { SAMPLE_FILES } from '../sample-game.ts';
import { PICTURE_PARSERS } from './pictures.ts';

const sample = (name) => readFileSync(`test/samples/${name}`);

const FAIR_GAME = readFile(sample('game-2.surefoot')).recording;
const RECORDINGS = fc
  .sample(fc.tuple(randomGames, randomTracks), { seed: 1, numRuns: 16 })
  .map(([game, track]) => ({ game, record: game.record, track, player: 'Player' }))
  .filter(({ record }) => record.layout)
  .concat({ ...FAIR_GAME, game: new GameState(FAIR_GAME.record) });

/** What version 2 adds, besides a guess rule. */
const SET_UP_GAME = JSON.stringify({
  ...JSON.parse(sample('challenge-1.surefoot')),
  version: 2,
  bbbvRange: [3, 9],
  log: [
    [0, 'open', [0, 0]],
    [0, 'setup'],
    [700, 'aid', 'flags'],
    [1500, 'aid', 'counters'],
  ],
});

const contentOf = (recording) => ({ kind: 'recording', recording });
const written = (format) => RECORDINGS.map((each) => writeFile(contentOf(each), format).bytes);

/** Whatever was read can be measured, played, and written as a file that is read again. */
function use(content) {
  summarizeFile(content);
  const odds = content.position && orRefusal(() => findShownOdds(content.position));
  if (odds instanceof InputError) return;
  if (odds?.assumed) explainCrop(content.position, odds);
  if (content.recording) {
    new Replay(content.recording).seek(Infinity);
    reviewGame(content.recording.record);
  }
  for (const format of WRITABLE_FORMATS) {
    const { bytes } = orRefusal(() => writeFile(content, format));
    if (bytes) readFile(bytes, `again.${format}`);
  }
}

function publicFiles(format) {
  if (!process.env.SUREFOOT_CORPUS) return [];
  const folder = join(process.env.SUREFOOT_CORPUS, 'replays');
  const names = readdirSync(folder).filter((name) => formatOfName(name) === format);
  return names.map((name) => readFileSync(join(folder, name)));
}

function fileParser(format, samples = []) {
  const own = SAMPLE_FILES.filter(([kind]) => kind === format).map(([, , bytes]) => bytes);
  return {
    samples: [...own, ...samples],
    largeSamples: publicFiles(format),
    // Without a name, the content has to be recognised first.
    parse: (bytes) => readFile(bytes, bytes.length % 4 ? `file.${format}` : ''),
    use,
  };
}

const positions = RECORDINGS.map(({ game }) => ({ kind: 'position', position: game.position }));
const asHex = (bytes) => Buffer.from(bytes).toString('hex').replace(/../g, '$& ');

const backup = {
  samples: ['backup-1.jsonl', 'backup-2.jsonl'].map(sample),
  async parse(bytes) {
    const items = [];
    for await (const item of parseBackup(String(bytes).split('\n'))) items.push(item);
    return items;
  },
  use(items) {
    structuredClone(items);
    for (const { game } of items) if (game) use(contentOf(game));
  },
};

const link = {
  samples: [
    '#new=30x16x99&deal=no-guess',
    '#board=3x2%3ABA==&start=0%2C1',
    '#position=4x3:01PH02HH01EM&cut=top,left',
    ...positions.map(makeLink),
    ...RECORDINGS.map(({ record }) => makeLink({ kind: 'board', layout: record.layout })),
  ],
  parse: (bytes) => parseLink(String(bytes)),
  use(read) {
    parseLink(makeLink(read));
    if (read.kind !== 'new') use(read.layout ? { ...read, kind: 'layout' } : read);
  },
};

const pasted = (samples) => ({ samples, parse: (bytes) => readFile(bytes), use });

const typed = pasted([
  'Is this safe? 3 mines\n```\n> . 1 x x\n> . 2 x x\n> . 1 * x\n```',
  '0️⃣1️⃣🚩⬜\n0️⃣2️⃣⬜⬜\n:zero::one:||:boom:||⬜',
  'b = [[0, 1, -1, None], [0, 2, -1, -1], [0, 1, -2, -1]]',
  '|   | A | B | C |\n|:-:|---|---|---|\n| 1 | 1 | ? | ? |\n| 2 | 2 | ? | ? |',
  '\t1\t2\t3\n1\t\t1\tx\n2\t\t2\tx\n3\t\t1\tx',
  '9x9, 2 mines left, # = hidden\n  1##\n 12##\n 1F##\n123##\n#####',
]);

const foreignLink = pasted([
  'See https://example.org/?board=4x3x3&analysis=aeadaaadblTbsTblT.',
  '4x4:3,3,u8400',
  '4x4n2:3,3,m1234',
  '[this](https://example.org/#position=3x2x1:1HHHHH)',
]);

const dealtBoard = pasted([
  '{"width":3,"height":2,"mines":2,"start":[0,0],"mineCells":[[2,0],[2,1]],"seed":"tea"}',
]);

const question = {
  samples: ['{"rows":["01HH","02FH","01H*"],"mines":4}', '{"rows":["1H","HH"],"cut":["top"]}'],
  parse(bytes) {
    const answers = new AnswerBuffer();
    addAnswer(answers, String(bytes), { effort: bytes.length % 2 ? 'fast' : undefined });
    const answer = JSON.parse(answers.take());
    if (answer.error) throw new InputError(answer.error.code, 'line', answer.error.message);
    return answer;
  },
  use({ width, height, probabilities }) {
    if (probabilities.length !== width * height) throw new Error('A cell has no chance.');
  },
};

const botAnswer = {
  samples: ['{"open": [[1, 0], [1, 1]]}'],
  parse: (bytes) => parseBotAnswer(String(bytes), { width: 2, height: 2, tiles: [1, 9, 9, 9] }),
  use(cells) {
    if (!cells.every((cell) => [1, 2, 3].includes(cell))) throw new Error('It cannot be opened.');
  },
};

const challenge = {
  samples: RECORDINGS.filter(({ game }) => game.outcome === 'won')
    .map(({ record }) => packChallenge({ name: 'Аня', record, caveats: ['forgiving'] }))
    .map((text) => Buffer.from(text.slice(1, -6), 'base64url')),
  // The damage is sealed in, or the check digits would stop it all.
  parse: (bytes) => parseChallenge(sealed(`1${Buffer.from(bytes).toString('base64url')}`)),
  use(read) {
    reviewGame(read.record);
    parseChallenge(packChallenge(read));
  },
};

const puzzle = {
  samples: [
    '1-2-1:3x2x2:HHH121',
    ...['1-1', 'safest-cell'].map((theme) => puzzleText(dealPuzzle({ theme, seed: 'fuzz' }))),
  ],
  parse: (bytes) => parsePuzzle(String(bytes)),
  use(read) {
    const { position, answers, theme } = read;
    if (!checkAnswer(position, answers, theme).isRight) throw new Error('Its answer is refused.');
    checkAnswer(position, cellsShowing(position, Tile.hidden), theme);
    showAnswer(position, theme);
    parsePuzzle(puzzleText(read));
  },
};

/** The database holds objects. Here each is JSON, with its bytes as lists of numbers. */
const stored = {
  samples: RECORDINGS.map(({ record, track }) =>
    JSON.stringify(packPart({ ...record, track }), (_, value) =>
      value instanceof Uint8Array ? [...value] : value,
    ),
  ),
  parse: (bytes) => unpackGame([storedValueOf(String(bytes))]),
  use: ({ game, track }) => use(contentOf({ record: game.record, track })),
};

function storedValueOf(text) {
  try {
    return JSON.parse(text, (_, value) => (Array.isArray(value) ? Uint8Array.from(value) : value));
  } catch {
    return text;
  }
}

export const PARSERS = {
  surefoot: fileParser('surefoot', [
    ...written('surefoot'),
    sample('challenge-1.surefoot'),
    SET_UP_GAME,
  ]),
  avf: fileParser('avf'),
  rmv: fileParser('rmv'),
  mvf: fileParser('mvf'),
  evf: fileParser('evf'),
  rawvf: fileParser('rawvf', written('rawvf')),
  mbf: fileParser('mbf', [...written('mbf'), ...written('mbf').map(asHex)]),
  pttacg: fileParser('pttacg', written('pttacg')),
  mine: fileParser('mine', [
    ...written('mine'),
    ...positions.map((position) => writeFile(position, 'mine').bytes),
  ]),
  backup,
  link,
  typed,
  foreignLink,
  challenge,
  puzzle,
  dealtBoard,
  question,
  botAnswer,
  stored,
  ...PICTURE_PARSERS,
};
