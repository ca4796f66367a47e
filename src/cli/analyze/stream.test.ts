import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { builtCommand } from '../../../test/command.ts';
import { rowsOfPosition } from '../../formats/rows.ts';
import { analyze, bestMove, dealLayout, Game } from '../../index.ts';
import { linesFrom, TOO_LONG } from '../lines.ts';
import { AnswerBuffer } from './answer-buffer.ts';
import { addAnswer } from './stream.ts';

const { run, script } = builtCommand();
const answers = new AnswerBuffer();

function ask(question, options = {}) {
  addAnswer(answers, JSON.stringify(question), options);
  return JSON.parse(answers.take());
}

it('spells chances as JSON does', () => {
  const usual = fc.constantFrom(null, 0, 1, 0.5, 1 / 3, 0.0000012345678901234567);
  const chance = fc.oneof(usual, fc.double({ min: 0, max: 1, noNaN: true }));
  const spellsAlike = fc.property(fc.array(chance, { minLength: 1, size: 'medium' }), (chances) => {
    const buffer = new AnswerBuffer();
    buffer.addChances(chances);
    buffer.addText('…');
    buffer.addChances(chances);
    const list = JSON.stringify(chances).slice(1, -1);
    expect(String(buffer.take())).toBe(`${list}…${list}`);
  });
  fc.assert(spellsAlike, { seed: 1 });
});

it('gives the library’s odds all through a game, and with an effort a proof of its move', () => {
  const game = new Game(dealLayout('16x16x40', { seed: 'lines', start: [3, 3] }));
  game.open([3, 3]);
  while (game.outcome === 'unfinished') {
    const { position } = game;
    const question = { rows: rowsOfPosition(position), mines: 40 };
    expect(ask(question)).toEqual({ width: 16, height: 16, mines: 40, ...analyze(position) });
    const { best, proof, probabilities } = ask(question, { effort: 'fast' });
    const riskAt = ([x, y]) => probabilities[y * 16 + x];
    expect(best).toEqual(bestMove(position, { effort: 'fast' }));
    if (riskAt(best) === 0) expect(proof.at(-1).safe).toContainEqual(best);
    else expect(proof).toBeUndefined();
    expect(proof?.flatMap(({ mines }) => mines).filter((cell) => riskAt(cell) < 1) ?? []).toEqual(
      [],
    );
    game.open(best);
  }
});

it('takes a flag for an opinion, and rows with no total for a crop', () => {
  expect(ask({ rows: ['F1H'], mines: 1 }).probabilities).toEqual([0.5, null, 0.5]);
  expect(ask({ rows: ['1H'], mines: null })).toMatchObject({ mines: null, assumed: {} });
  expect(ask({ rows: ['1H'], cut: [] }).probabilities).toEqual([null, 1]);
  expect(ask({ rows: ['1HH'] }, { mines: 1 }).probabilities).toEqual([null, 1, 0]);
  expect(ask({ rows: ['0H'] }, { effort: 'fast' }).proof.at(-1).safe).toEqual([[1, 0]]);
});

it.each([
  [null, 'A line is JSON such as'],
  [{}, 'a string for each row'],
  [{ rows: ['1H', 'H'] }, 'Row 2 has 1 cell'],
  [{ rows: ['1é'] }, 'column 2 is "é"'],
  [{ rows: [''] }, 'width'],
  [{ rows: ['1H'], mines: '1' }, 'must be a number'],
  [{ rows: ['1H'], cut: ['up'] }, '"up"'],
])('refuses %j', (question, words) => {
  const error = { code: expect.any(String), message: expect.stringContaining(words) };
  expect(ask(question)).toEqual({ error });
});

it('cuts lines wherever the chunks end, and skips the rest of one that is too long', async () => {
  const chunks = ['ab', 'c\nd\n\n12', '345', '678', '9\ne\n123456\nf'];
  const lines = [];
  for await (const group of linesFrom(Readable.from(chunks), 4)) lines.push(...group);
  expect(lines).toEqual(['abc', 'd', '', TOO_LONG, 'e', TOO_LONG, 'f']);
});

it('answers each line before the next comes, and leaves quietly when nobody listens', async () => {
  const child = spawn(process.execPath, [script, 'analyze', '--lines']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function say(line) {
    child.stdin.write(`${line}\r\n`);
    return JSON.parse((await answers.next()).value);
  }
  const good = '{"rows": ["1HH"], "mines": 1}';
  expect(await say(`\uFEFF${good}`)).not.toHaveProperty('error');
  expect((await say('x'.repeat(3_000_000))).error.message).toContain('2,000,000');
  expect((await say('{"rows": ["2H"], "mines": 1}')).error.code).toBe('position');
  expect((await say(good)).probabilities).toEqual([null, 1, 0]);
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.write(`${good}\n`);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

it('inspects each board that generate prints', () => {
  const boards = run('generate --board 8x4x6 --count 3 --seed tea --json'.split(' ')).stdout;
  const read = run(['inspect', '-', '--json'], boards).stdout;
  const layouts = (lines) =>
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ mineCells, start }) => ({ mineCells, start }));
  expect(layouts(read)).toEqual(layouts(boards));
  expect(run(['inspect', '-'], `${boards}{"width": 8}`).stderr).toMatch(/stdin: .*ine 4.*"height"/);
});
