import { expect, test } from 'vitest';
import { builtCommand } from '../../test/command.ts';

const { run } = builtCommand();

const linesOf = (...flags) =>
  run(['puzzle', '--json', ...flags])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('lists the themes that have a safe cell', () => {
  const themes = linesOf('--themes');
  expect(themes.length).toBeGreaterThanOrEqual(20);
  expect(themes).toContainEqual({ theme: 'reduced-1-2', name: 'Reduced 1-2' });
  expect(themes.map(({ theme }) => theme)).not.toContain('fifty-fifty');
});

test('a puzzle’s safe cells are those that an analysis of its rows finds', () => {
  const puzzles = linesOf('--theme', 'hole', '--count', '2', '--seed', 'a');
  expect(puzzles.map(({ theme }) => theme)).toEqual(['hole', 'hole']);
  for (const { rows, mines, safe } of puzzles) {
    const width = rows[0].length;
    const text = [`${width}x${rows.length}x${mines}`, ...rows].join('\n').replaceAll('F', 'H');
    const { probabilities } = JSON.parse(
      run(['analyze', '-', '--json', '--effort', 'fast'], text).stdout,
    );
    expect(safe).toEqual(
      probabilities.flatMap((risk, cell) =>
        risk === 0 ? [[cell % width, Math.floor(cell / width)]] : [],
      ),
    );
  }
});

test('an unknown theme is refused, with the way to list them', () => {
  expect(run(['puzzle', '--theme', 'best-guess'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('surefoot puzzle --themes'),
  });
});
