import { describe, expect, it } from 'vitest';
import { builtCommand } from '../../test/command.ts';
import { drawBoard } from '../../test/pictures.ts';

const { run } = builtCommand();
const ROWS = ['1F1001HH', '111001HH', '000012HH', '00002HHH', '00003HHH', '00002HHH', '000012HH'];
const fileOf = (rows, format = 'png') =>
  drawBoard(rows, { seed: 'look 1', pitch: 24 }).toBuffer(`image/${format}`);
const json = (args, file) => JSON.parse(run([...args, '-', '--json'], file).stdout);

describe('a picture in the command', () => {
  it.each(['png', 'jpeg'])('is inspected as %s', (format) => {
    const read = { format, rows: ROWS, mines: null, cut: [], doubtful: [] };
    expect(json(['inspect'], fileOf(ROWS, format))).toMatchObject(read);
  });

  it('is read though bytes follow its end', () => {
    expect(json(['inspect'], Buffer.concat([fileOf(ROWS), Buffer.from('more')])).rows).toEqual(
      ROWS,
    );
  });

  it('is analysed as the same position typed', () => {
    const analyze = ['analyze', '--mines', '9'];
    const typed = json([...analyze, '--cut', 'none'], ROWS.join('\n'));
    expect(json(analyze, fileOf(ROWS)).probabilities).toEqual(typed.probabilities);
  });

  it('counts the mines of a lost game as covered', () => {
    const lost = ROWS.with(4, '00003XHH').with(3, '00002*HH').with(6, '000012H*');
    const { probabilities, loss } = json(['analyze'], fileOf(lost));
    expect(probabilities.at(-1)).toBeLessThan(1);
    expect(loss).toEqual({ verdict: 'avoidable', reason: 'proved-mine' });
  });

  it('has its doubtful cells named', () => {
    expect(run(['inspect', '-'], fileOf(ROWS.with(4, '03003HHH'))).stdout).toContain(
      'row 5, column 2',
    );
  });

  it.each([
    ['damaged', () => fileOf(ROWS).subarray(0, 900)],
    ['damaged', () => fileOf(ROWS, 'jpeg').subarray(0, 900)],
    ['not WebP', () => fileOf(ROWS, 'webp')],
  ])('is refused as %s', (cause, file) => {
    expect(run(['inspect', '-'], file())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });
});
