import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { builtCommand } from '../../test/command.ts';
import { avfOf } from '../../test/recording-files.ts';
import { SAMPLE } from '../../test/sample-game.ts';
import { makeGameFile } from '../formats/game-file.ts';

const { folder, run } = builtCommand();
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const HOSTILE_NAME = '=1+1\x1b[2J\x9b';

beforeAll(() => {
  writeFileSync(join(folder, 'GAME.AVF'), avfOf(SAMPLE));
  writeFileSync(join(folder, 'cut.avf'), avfOf(SAMPLE).subarray(0, 110));
  writeFileSync(join(folder, 'odd.avf'), avfOf(SAMPLE, { player: [...Buffer.from(HOSTILE_NAME)] }));
  writeFileSync(join(folder, 'board.mbf'), Uint8Array.of(3, 1, 0, 1, 1, 0));
  writeFileSync(join(folder, 'open.mine'), '2x1x1\n1H\n');
});

test('a mistyped command is named', () => {
  expect(run(['analyse', 'open.mine'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"analyse" is not a command'),
  });
});

describe('inspect', () => {
  test('names a guess rule', () => {
    const { stdout } = run(['inspect', '-'], readFileSync('test/samples/game-2.surefoot'));
    expect(stdout).toContain('Guesses  fair');
  });

  test('explains each metric of one file', () => {
    const { stdout, status } = run(['inspect', 'GAME.AVF']);
    expect(stdout).toMatch(/^Outcome +won$/m);
    expect(stdout).toMatch(/^Time +2\.310 s +The time on the clock\.$/m);
    expect(status).toBe(0);
  });

  test('prints a table for several', () => {
    const lines = run(['inspect', 'GAME.AVF', 'board.mbf', 'open.mine']).stdout.split('\n');
    expect(lines).toEqual([
      expect.stringMatching(/^Board +Outcome +Time/),
      expect.stringMatching(/^5x3x2 +won +2\.310 s .* GAME\.AVF \(Player\)$/),
      expect.stringMatching(/^3x1x1 +layout +– +2 /),
      expect.stringMatching(/^2x1x1 +position /),
      '',
    ]);
  });

  test('reads stdin, and gives null for a metric that has no value', () => {
    const [summary] = jsonLines(run(['inspect', '--json', '-'], avfOf(SAMPLE)).stdout);
    expect(summary).toMatchObject({
      format: 'avf',
      mineCells: [
        [2, 0],
        [4, 2],
      ],
      chordClicks: 2,
      stnb: null,
    });
  });

  test('goes on after a failure, and says that there was one', () => {
    const result = run(['inspect', '--json', 'cut.avf', 'missing.avf', 'board.mbf']);
    expect(jsonLines(result.stdout)).toMatchObject([{ file: 'board.mbf', bbbv: 2 }]);
    expect(result.stderr.trim().split('\n')).toEqual([
      expect.stringMatching(
        /^error: cut\.avf: It cannot be read as AVF\. Byte \d+: The data ends /,
      ),
      'error: missing.avf: There is no such file.',
    ]);
    expect(result.status).toBe(1);
  });

  test('prints names as text', () => {
    for (const options of [[], ['odd.avf'], ['--json'], ['--csv']]) {
      expect(run(['inspect', 'odd.avf', ...options]).stdout).toMatch(/^[\P{Cc}\r\n]+$/u);
    }
    expect(jsonLines(run(['inspect', 'odd.avf', '--json']).stdout)[0].player).toBe(HOSTILE_NAME);
    const [heading, row] = run(['inspect', 'odd.avf', '--csv']).stdout.split('\r\n');
    expect(heading).toMatch(/^\uFEFFfile,format,player,.*,timeMs,/);
    expect(row).toMatch(/^odd\.avf,avf,'=1\+1.*,won,2310,/);
  });
});

describe('folders and wildcards', () => {
  const old = join('club', 'old (2025)');
  const [a, b, board, c] = [
    join('club', 'a[1].avf'),
    join('club', 'b.AVF'),
    join('club', 'board.mbf'),
    join(old, 'c.avf'),
  ];
  const filesRead = (...args) => {
    const { status, stdout, stderr } = run([...args, '--json']);
    expect([status, stderr]).toEqual([0, '']);
    return jsonLines(stdout).map(({ file }) => file);
  };

  beforeAll(() => {
    mkdirSync(join(folder, old, 'empty'), { recursive: true });
    for (const name of [c, b, a]) writeFileSync(join(folder, name), avfOf(SAMPLE));
    writeFileSync(join(folder, board), Uint8Array.of(3, 1, 0, 1, 1, 0));
    for (const name of ['notes.txt', '._b.avf']) writeFileSync(join(folder, 'club', name), 'Tea');
  });

  test('a folder gives the files that the command reads, with those of its subfolders', () => {
    expect(filesRead('inspect', 'club')).toEqual([a, b, board, c]);
    expect(filesRead('review', 'club/')).toEqual([a, b, c]);
  });

  test.each([
    ['club/?.AVF', [b]],
    ['club/a[1]*', [a]],
    ['club/old (2025)/*.avf', [c]],
    ['club/*(2025)', [c]],
    ['c*/**/c.avf', [c]],
    [join(folder, 'club', '*.mbf'), [join(folder, board)]],
  ])('%s is expanded', (pattern, files) => {
    expect(filesRead('inspect', pattern)).toEqual(files);
  });

  test('what finds nothing is named, and the rest is still read', () => {
    const empty = join(old, 'empty');
    const { status, stdout, stderr } = run(['review', '*.rmv', 'nowhere/*', empty, b]);
    expect(stderr.trim().split('\n')).toEqual([
      'error: *.rmv: No file matches this.',
      'error: nowhere/*: No file matches this.',
      `error: ${empty}: The folder holds no file that this command reads.`,
    ]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('won')]);
  });
});

describe('review', () => {
  const lost = ['open 0,0', 'open 3,0', 'open 7,0'];

  beforeAll(() => {
    const save = (name, game) => writeFileSync(join(folder, name), makeGameFile(game));
    save('lost.surefoot', gameOf(layoutOf('..*....*.'), lost));
    save('won.surefoot', gameOf(layoutOf('..*.'), ['open 0,0', 'open 0,0', 'open 3,0']));
    save('wide.surefoot', gameOf(layoutOf(`${'.'.repeat(98)}*.`), ['open 0,0', 'open 98,0']));
  });

  test('with --deep, gives the chance to win that a guess threw away', () => {
    const [{ moves }] = jsonLines(run(['review', '--deep', '--json', 'lost.surefoot']).stdout);
    expect(moves[2].winChances.guess).toBeLessThan(moves[2].winChances.best);
    expect(run(['review', '--deep', 'lost.surefoot']).stdout).toContain('cut your chance to win');
  });

  test('gives the findings, and with --cheaper a way to clear the board of a win', () => {
    const { stdout } = run(['review', '--json', '--cheaper', 'won.surefoot', 'lost.surefoot']);
    const [won, loss] = jsonLines(stdout);
    expect(won.findings).toContainEqual({
      kind: 'no-change',
      sentence: '1 click changed nothing: about 0.5 s',
      costMs: 500,
      count: 1,
    });
    expect(won.time).toMatchObject({ wastedMs: 500, unsplitMs: 1500, travelMs: 0 });
    expect(won.lapses).toEqual([{ kind: 'no-change', timeMs: 1000, cell: [0, 0], clicksLost: 1 }]);
    const way = won.cheaperWay.map(({ kind, cell }) => `${kind} ${cell}`);
    expect([way.length, gameOf(layoutOf('..*.'), way).outcome]).toEqual([2, 'won']);
    expect(loss).not.toHaveProperty('cheaperWay');

    const text = run(['review', '--cheaper', 'won.surefoot']).stdout;
    expect(text).toContain('thinking and travel cannot be told apart');
    expect(text).toMatch(/takes 2 clicks, against your 3\..*\n {2}1 {2}open row 1, column/);
  });

  test('is where analyze sends a recording', () => {
    expect(run(['analyze', 'GAME.AVF'])).toMatchObject({
      status: 1,
      stderr: 'error: GAME.AVF: It holds a recording, not a position. Try surefoot review.\n',
    });
  });

  test('tells the story, and draws the deciding move', () => {
    const { stdout } = run(['review', 'lost.surefoot']);
    expect(stdout).toContain(
      '\nYou did not have to guess: another cell (row 1, column 5) was safe.\n',
    );
    expect(stdout).toMatch(/\n1 \| \. 1 # 1 o # # X #\n\n/);
  });

  test('draws only the part of a large board that matters', () => {
    expect(run(['review', 'wide.surefoot']).stdout).toMatch(
      /\| +71 +72 .* 100\n.*\n.* 1 +X +o\n\n/,
    );
  });

  test('ends with the totals of the games that it could review', () => {
    const { stdout, stderr, status } = run(['review', 'lost.surefoot', 'board.mbf', 'GAME.AVF']);
    expect(stdout).toMatch(/^Games +2\nWon +1\nLost to bad luck +0\nLost to a mistake +1$/m);
    expect(stderr).toBe('error: board.mbf: It holds a layout, with no moves to review.\n');
    expect(status).toBe(1);
  });

  test('does not ask which way to read a position, since none has moves', () => {
    expect(run(['review', '-'], '3x2x1\n. 1 x\n. 1 1').stderr).toContain('no moves to review');
  });
});

describe('convert', () => {
  test('takes the --reading that its refusal of an unclear text asks for', () => {
    const [words, text] = [['convert', '-', 'chosen.mine'], '3x2x1\n. 1 x\n. 1 1'];
    expect(run(words, text).stderr).toContain('--reading 1');
    expect(run([...words, '--reading', '1'], text).status).toBe(0);
    expect(readFileSync(join(folder, 'chosen.mine'), 'utf8')).toContain('01H\n011');
  });

  test('takes the format from the name, and notes what is lost', () => {
    expect(run(['convert', 'GAME.AVF', 'OUT.EVF'])).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(run(['convert', 'OUT.EVF', 'out.abf']).stderr).toMatch(/^note: Only the mines are kept/);
    expect(jsonLines(run(['inspect', '--json', 'OUT.EVF', 'out.abf']).stdout)).toMatchObject([
      { format: 'evf', outcome: 'won', timeMs: 2310 },
      { format: 'mbf', mines: 2 },
    ]);
  });

  test('replaces a file only with --force', () => {
    const path = join(folder, 'taken.pttacg');
    writeFileSync(path, 'mine');
    expect(run(['convert', 'board.mbf', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readFileSync(path, 'utf8')).toBe('mine');
    expect(run(['convert', 'board.mbf', path, '--force']).status).toBe(0);
    expect(readFileSync(path, 'utf8')).toBe('?b=31&m=8\n');
  });

  test.each([
    [['GAME.AVF', 'out.avf'], /out\.avf: The name .* must end in \.surefoot, /],
    [['cut.avf', 'out.rawvf'], /cut\.avf: It cannot be read as AVF/],
    [['open.mine', 'out.mbf'], /MBF needs the mines/],
    [['GAME.AVF', 'nowhere/out.evf'], /There is no such folder/],
    [['GAME.AVF', 'folder.evf', '--force'], /folder\.evf: This /],
  ])('leaves nothing behind when %j fails', (args, message) => {
    mkdirSync(join(folder, 'folder.evf'), { recursive: true });
    const before = readdirSync(folder);
    expect(run(['convert', ...args])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(folder)).toEqual(before);
  });
});
