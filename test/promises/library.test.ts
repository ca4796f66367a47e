import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ANSWERS } from './answers.ts';
import { backedUpGames, LIBRARY, PACKAGE, sample } from './package.ts';

const library = await import(LIBRARY);
const { analyze, bestMove, dealLayout, Game, GameFile, InputError, parsePosition, Tile } = library;

const ROW = { width: 4, height: 1, mines: 1, mineCells: [[2, 0]] };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const sorted = (cells) => cells.map(String).sort();

test('a program written with the released types compiles', { timeout: 120_000 }, () => {
  const project = mkdtempSync(join(tmpdir(), 'surefoot-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(PACKAGE, join(project, 'node_modules/surefoot'), 'junction');
  copyFileSync(new URL('program.mts', import.meta.url), join(project, 'program.mts'));
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = '--strict --module nodenext --lib es2023 --noEmit program.mts'.split(' ');
  const options = { cwd: project, encoding: 'utf8' };
  expect(spawnSync(process.execPath, [compiler, ...flags], options)).toMatchObject({
    status: 0,
    stdout: '',
  });
});

describe('seeds', () => {
  test.each(ANSWERS.dealLayout)('deal $board with $options', ({ board, options, layout }) => {
    expect(dealLayout(board, options)).toMatchObject(layout);
  });

  test.each(ANSWERS.series)('deal a series of $board, $deal', ({ board, deal, count, digest }) => {
    const mines = Array.from(
      { length: count },
      (_, seed) => dealLayout(board, { deal, seed: String(seed) }).mineCells,
    );
    expect(sha256(JSON.stringify(mines))).toBe(digest);
  });

  const isRelease = Boolean(process.env.SUREFOOT_PACKAGE) && !('dailyLayout' in library);
  test.skipIf(isRelease).each(ANSWERS.daily)('deal the daily board of $day', ({ day, layout }) => {
    expect(library.dailyLayout(day)).toMatchObject(layout);
  });
});

describe('positions', () => {
  test('the tiles keep their values', () => {
    const covered = { hidden: 9, flag: 10, question: 11 };
    expect(Tile).toMatchObject({
      ...covered,
      mine: 12,
      exploded: 13,
      wrongFlag: 14,
      givenMine: 15,
    });
  });

  test('are read from text or bytes, with tiles in a Uint8Array', () => {
    for (const source of ['3x1x1\n1FH', Buffer.from('3x1x1\r\n1FH', 'utf16le')]) {
      const position = parsePosition(source);
      expect(position).toMatchObject({ width: 3, height: 1, mines: 1 });
      expect(position.tiles).toBeInstanceOf(Uint8Array);
      expect([...position.tiles]).toEqual([1, 15, 9]);
    }
  });

  test.each(ANSWERS.analyze)('give the odds of $text', ({ text, analysis, winProbability }) => {
    const position = parsePosition(text);
    expect(analyze(position)).toMatchObject(analysis);
    expect(analyze({ ...position, tiles: [...position.tiles] })).toMatchObject(analysis);
    expect(analyze(position, { effort: 'deep' })).toMatchObject({ ...analysis, winProbability });
  });

  test('a flag is no evidence', () => {
    const position = { width: 3, height: 1, mines: 1, tiles: [Tile.flag, 1, Tile.hidden] };
    expect(analyze(position).probabilities).toEqual([0.5, null, 0.5]);
  });

  test.each([undefined, 'fast', 'default', 'deep'])(
    'the only safe cell is best at %s',
    (effort) => {
      const position = parsePosition('7x1x3\nH1HHH1F');
      expect(bestMove(position, effort && { effort })).toEqual([4, 0]);
      if (effort) expect(analyze(position, { effort }).best).toEqual([4, 0]);
    },
  );

  test('a solved one has no best move', () => {
    expect(analyze(parsePosition('2x1x1\n1H'), { effort: 'fast' }).best).toBeNull();
  });
});

describe('a game', () => {
  test('is played to a win in a live position, and is then locked', () => {
    const game = new Game(ROW);
    const { position } = game;
    expect(position.tiles).toBeInstanceOf(Uint8Array);
    expect([...position.tiles]).toEqual([9, 9, 9, 9]);
    expect(sorted(game.open([0, 0]))).toEqual(['0,0', '1,0']);
    expect(game.mark([2, 0])).toEqual([[2, 0]]);
    expect(game.open([2, 0])).toEqual([]);
    expect([game.outcome, game.minesLeft, ...position.tiles]).toEqual([
      'unfinished',
      0,
      0,
      1,
      10,
      9,
    ]);
    game.open([3, 0]);
    expect([game.outcome, game.mark([2, 0])]).toEqual(['won', []]);
  });

  test('is lost by a chord over a wrong flag', () => {
    const game = new Game(ROW);
    game.open([1, 0]);
    expect(game.chord([1, 0])).toEqual([]);
    game.mark([0, 0]);
    expect(sorted(game.chord([1, 0]))).toEqual(['0,0', '2,0']);
    expect([game.outcome, ...game.position.tiles]).toEqual(['lost', 14, 1, 13, 9]);
  });

  test('takes the optional rules', () => {
    const game = new Game(ROW, { winRule: 'flags', questionMarks: true });
    game.open([0, 0]);
    for (const x of [3, 3, 2]) game.mark([x, 0]);
    expect([game.outcome, game.position.tiles[3]]).toEqual(['won', Tile.question]);
  });

  test('takes its cells from forEach, which passes an index too', () => {
    const game = new Game(ROW);
    const cells = [3, 0].map((x) => [x, 0]);
    game.mark([2, 0]);
    cells.forEach(game.open, game);
    expect(game.outcome).toBe('won');
  });

  test('with no guess is won by bestMove', () => {
    const layout = dealLayout('16x16x55', { deal: 'no-guess', seed: 'any text' });
    const game = new Game(layout);
    game.open(layout.start);
    for (let move = 0; move < 256 && game.outcome === 'unfinished'; move++) {
      game.open(bestMove(game.position));
    }
    expect(game.outcome).toBe('won');
  });
});

describe('files', () => {
  const won = () => GameFile.read(sample('game-1.surefoot'), 'game.surefoot');

  test.each(Object.entries(ANSWERS.samples))('%s is as it was stored', (name, digest) => {
    expect(sha256(sample(name).replaceAll('\r\n', '\n'))).toBe(digest);
  });

  test.each(backedUpGames())('the stored game $id opens whole', (game) => {
    const file = GameFile.read(JSON.stringify(game));
    const { summary, tiles } = ANSWERS.games[game.id];
    expect(file.summary).toMatchObject(summary);
    expect(file.layout.mineCells).toEqual(summary.mineCells);
    expect([...file.position.tiles].join(' ')).toBe(tiles);
    expect(JSON.parse(Buffer.from(file.write('surefoot').bytes).toString())).toMatchObject(game);
  });

  test('a recording is reviewed', () => {
    expect(won().review()).toMatchObject({ ...ANSWERS.review, sentence: expect.any(String) });
  });

  test.each(['surefoot', 'rawvf', 'evf', 'mbf', 'mine', 'pttacg'])('%s is written', (format) => {
    const { bytes, losses } = won().write(format);
    expect(bytes).toBeInstanceOf(Uint8Array);
    expect(losses).toEqual(losses.map(() => expect.any(String)));
    if (format === 'mbf') expect(losses).not.toEqual([]);
    expect(GameFile.read(bytes, `game.${format}`).layout).toMatchObject(won().layout);
  });

  test.each(ANSWERS.written)('what the release wrote as $format is read', (written) => {
    const bytes = Buffer.from(written.base64, 'base64');
    expect(GameFile.read(bytes, `game.${written.format}`).summary).toMatchObject(written.summary);
  });

  test('a layout and a position are taken', () => {
    expect([...GameFile.of(ROW).write('mbf').bytes]).toEqual([4, 1, 0, 1, 2, 0]);
    expect(GameFile.of(ROW).summary).toMatchObject({ ...ROW, format: 'mine', kind: 'layout' });
    const file = GameFile.read(GameFile.of(parsePosition('3x1x1\n1FH')).write('mine').bytes);
    expect([file.layout, ...file.position.tiles]).toEqual([undefined, 1, 15, 9]);
  });
});

describe('bad input', () => {
  test.each([
    ['size', 'mines', () => dealLayout('9x9x81', { seed: '' })],
    ['cell', '[4, 0]', () => new Game(ROW).open([4, 0])],
    ['layout', 'mineCells', () => new Game({ ...ROW, mines: 2 })],
    ['layout', 'layout', () => GameFile.read('3x1x1\n1HH').write('mbf')],
    ['option', 'deal', () => dealLayout('9x9x10', { seed: '', deal: 'easy' })],
    ['option', 'seed', () => dealLayout('9x9x10', { seed: 7 })],
    ['file', 'line 2', () => parsePosition('2x1x1\n1§')],
    ['file', 'moves', () => GameFile.of(ROW).review()],
    ['position', 'position', () => bestMove(parsePosition('2x1x1\n1H'))],
    ['position', 'tiles', () => analyze({ width: 2, height: 1, mines: 1, tiles: [1] })],
    ['no-guess', 'deal', () => dealLayout('3x3x5', { seed: '', deal: 'no-guess' })],
  ])('has the code %s at %s', (code, place, call) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(expect.objectContaining({ name: 'InputError', code, place }));
  });

  test('can be raised by a program', () => {
    const error = new InputError('cell', 'here', 'Not there.');
    expect(error).toBeInstanceOf(Error);
    expect([error.code, error.place, error.message]).toEqual(['cell', 'here', 'Not there.']);
  });
});
