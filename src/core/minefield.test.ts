import { describe, expect, it } from 'vitest';
import { gameOf, layoutOf, pictureOf } from '../../test/boards.ts';
import { layoutFromCells } from './layout.ts';

const layout = layoutOf('*..*.', '.....', '.....');
const after = (...moves) => pictureOf(gameOf(layout, moves).position);
const questions = { kind: 'questions', on: true };

describe('opening', () => {
  it('opens a number alone', () => {
    expect(after('open 1,0')).toEqual(['#1###', '#####', '#####']);
  });

  it('floods from a zero to the numbers around it', () => {
    expect(after('open 0,2')).toEqual(['#####', '11111', '00000']);
  });

  it('leaves flags standing in a flood, but removes question marks', () => {
    expect(after(questions, 'mark 1,1', 'mark 3,2', 'mark 3,2', 'open 0,2')).toEqual([
      '#####',
      '1F111',
      '00000',
    ]);
  });

  it('does not open a flag, but does open a question mark', () => {
    expect(after('mark 1,0', 'open 1,0')[0]).toBe('#F###');
    expect(after(questions, 'mark 1,0', 'mark 1,0', 'open 1,0')[0]).toBe('#1###');
  });

  it('floods a million cells', () => {
    const game = gameOf(layoutFromCells({ width: 1000, height: 1000 }, [0]), ['open 500,500']);
    expect(game.outcome).toBe('won');
  });
});

describe('marking', () => {
  it('toggles a flag, by way of a question mark only when those are on', () => {
    expect(after('mark 0,0', 'mark 0,0')[0]).toBe('#####');
    expect(after(questions, 'mark 0,0', 'mark 0,0')[0]).toBe('?####');
    expect(after(questions, 'mark 0,0', 'mark 0,0', 'mark 0,0')[0]).toBe('#####');
  });

  it('lets the counter go negative', () => {
    expect(gameOf(layout, ['mark 0,0', 'mark 1,0', 'mark 2,0']).minesLeft).toBe(-1);
  });
});

describe('chording', () => {
  it('opens the neighbours of a satisfied number', () => {
    expect(after('open 0,2', 'mark 0,0', 'chord 1,1')[0]).toBe('F11##');
  });

  it('opens nothing with too few flags, too many, or on a covered cell', () => {
    expect(after('open 0,2', 'chord 1,1')[0]).toBe('#####');
    expect(after('open 0,2', 'mark 0,0', 'mark 1,0', 'chord 1,1')[0]).toBe('FF###');
    expect(after('open 0,2', 'mark 0,0', 'chord 1,0')[0]).toBe('F####');
  });

  it('finishes a chord over misplaced flags, and detonates every mine it opens', () => {
    const game = gameOf(layoutOf('*.*.*', '.....'), [
      'open 1,1',
      'mark 0,1',
      'mark 2,1',
      'chord 1,1',
    ]);
    expect(game.outcome).toBe('lost');
    expect(pictureOf(game.position)).toEqual(['!2!#*', 'X2X##']);
  });
});

describe('the end', () => {
  it('keeps correct flags on a loss, and crosses out wrong ones', () => {
    expect(after('mark 3,0', 'mark 4,0', 'open 0,0')[0]).toBe('!##FX');
  });

  it('flags the remaining mines on a win, and shows zero', () => {
    const game = gameOf(layout, ['open 0,2', 'open 1,0', 'open 2,0', 'open 4,0']);
    expect([game.outcome, game.minesLeft]).toEqual(['won', 0]);
    expect(pictureOf(game.position)[0]).toBe('F11F1');
  });

  it('wins by flags only under that rule, with exactly the mines, once a cell is open', () => {
    const flags = ['mark 0,0', 'mark 3,0'];
    const outcome = (...moves) => gameOf(layout, moves, { winRule: 'flags' }).outcome;
    expect(gameOf(layout, ['open 0,2', ...flags]).outcome).toBe('unfinished');
    expect(outcome('open 0,2', ...flags)).toBe('won');
    expect(outcome(...flags)).toBe('unfinished');
    expect(outcome('open 0,2', 'mark 0,0', 'mark 1,0')).toBe('unfinished');
    expect(outcome('open 0,2', 'mark 1,0', ...flags)).toBe('unfinished');
    expect(outcome('open 0,2', 'mark 1,0', ...flags, 'mark 1,0')).toBe('won');
  });
});
