import { describe, expect, test } from 'vitest';
import { bruteForceRisks } from '../../test/brute-force.ts';
import { faultIn } from '../../test/proof-checker.ts';
import { neighbours } from '../core/grid.ts';
import { Tile } from '../core/position.ts';
import { themeOf } from '../patterns/theme-of.ts';
import { isGuessTheme, THEME_IDS } from '../patterns/themes.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds } from '../solver/odds.ts';
import { LESSON_IDS, lessonOf } from './course.ts';
import { explainExample } from './example.ts';
import { respond, setUp } from './exercise.ts';
import { checkAnswer, showAnswer } from './feedback.ts';
import { FIRST_STEPS } from './first-steps.ts';

const cellsWith = (values, wanted) => [...values.keys()].filter((cell) => values[cell] === wanted);

test('every theme has one lesson', () => {
  expect(LESSON_IDS.toSorted()).toEqual([...Object.keys(FIRST_STEPS), ...THEME_IDS].sort());
});

test.each(THEME_IDS)('the boards of %s need its reasoning, and no blind click will do', (theme) => {
  const { pages } = lessonOf(theme);
  expect(pages).toHaveLength(4);
  for (const { position, isExample } of pages) {
    const covered = cellsWith(position.tiles, Tile.hidden);
    const right = covered.filter((cell) => checkAnswer(position, [cell], theme).isRight);
    expect(right.length).toBeGreaterThan(0);
    if (!isExample) expect(right.length * 2).toBeLessThanOrEqual(covered.length + 1);
    expect(showAnswer(position, theme).theme).toBe(theme);
    const hint = findHint(position);
    expect(hint.kind).toBe(isGuessTheme(theme) ? 'guess' : 'safe');
    if (hint.kind !== 'safe') continue;
    expect(themeOf(hint, position)).toBe(theme);
    expect(faultIn(hint, position)).toBeUndefined();
  }
});

test.each(THEME_IDS)('the example of %s says only what is so', (theme) => {
  const { position } = lessonOf(theme).pages[0];
  const { risks } = findOdds(position);
  const steps = explainExample(position, theme);
  expect(steps.at(-1).marks[isGuessTheme(theme) ? 'best' : 'safe']).not.toHaveLength(0);
  for (const { marks, holds } of steps) {
    for (const cell of marks.mines ?? []) expect(risks[cell]).toBe(1);
    for (const cell of marks.safe ?? []) expect(risks[cell]).toBe(0);
    if (!isGuessTheme(theme)) continue;
    for (const [group, { mines }] of Object.entries(holds ?? {}))
      for (const cell of marks[group]) expect(risks[cell]).toBeCloseTo(mines / marks[group].length);
  }
});

test('a wrong answer is shown a layout that fits, with a mine on that cell, and then the proof', () => {
  const { position } = lessonOf('1-1').pages[0];
  const risks = bruteForceRisks(position);
  for (const cell of cellsWith(position.tiles, Tile.hidden)) {
    const { isRight, verdict, proof } = checkAnswer(position, [cell]);
    expect(isRight).toBe(risks[cell] === 0);
    expect(risks[proof.at(-1).marks.safe[0]]).toBe(0);
    if (isRight) continue;
    const mines = verdict.marks.supposedMines;
    expect([mines[0], mines.length]).toEqual([cell, position.mines]);
    for (const one of cellsWith(position.tiles, 1))
      expect(neighbours(position, one).filter((near) => mines.includes(near))).toHaveLength(1);
  }
});

test('a chord is right only if all that it opens is safe', () => {
  const { position } = lessonOf('1-1').pages[0];
  expect(checkAnswer(position, [12, 13]).isRight).toBe(false);
});

describe('the first steps', () => {
  const exercises = Object.values(FIRST_STEPS)
    .flatMap(({ pages }) => pages)
    .filter((page) => page.goal);

  /** Every move that the solver vouches for, in the manner that the exercise asks. */
  function provedMoves({ goal, task }, position) {
    if (goal === 'start') return [{ kind: 'open', cell: task.marks.move[0] }];
    const { risks } = findOdds(position);
    const toMark = [
      ...cellsWith(risks, 1).filter((cell) => position.tiles[cell] === Tile.hidden),
      ...cellsWith(risks, 0).filter((cell) => position.tiles[cell] === Tile.flag),
    ];
    const toOpen = goal === 'chord' ? [...risks.keys()] : cellsWith(risks, 0);
    return [
      ...toMark.map((cell) => ({ kind: 'mark', cell })),
      ...toOpen.map((cell) => ({ kind: goal === 'chord' ? 'chord' : 'open', cell })),
    ];
  }

  test.each(exercises)('$task.message.id can be done without a guess', (exercise) => {
    const field = setUp(exercise.drawing);
    const outcomes = [];
    for (let round = 0; round < 5 && !outcomes.includes('done'); round++) {
      for (const move of provedMoves(exercise, field.position))
        outcomes.push(respond(exercise, field, move).outcome);
    }
    expect(outcomes).toContain('done');
    expect(outcomes).not.toContain('lost');
  });

  test.each([
    ['rules', 0, 'open', 14, 'refused', 'exercise.startHere'],
    ['rules', 2, 'open', 8, 'lost', 'exercise.lost'],
    ['rules', 2, 'chord', 4, 'refused', 'nothing.unsatisfied'],
    ['flags', 0, 'open', 11, 'refused', 'exercise.flagOnly'],
    ['flags', 0, 'mark', 15, 'refused', 'exercise.notAMine'],
    ['flags', 2, 'open', 15, 'refused', 'nothing.flagged'],
    ['chords', 0, 'open', 0, 'refused', 'exercise.chordOnly'],
  ])('%s %i answers a stray %s on %i', (lesson, page, kind, cell, outcome, id) => {
    const exercise = FIRST_STEPS[lesson].pages[page];
    const response = respond(exercise, setUp(exercise.drawing), { kind, cell });
    expect(response).toMatchObject({ outcome, remark: { message: { id } } });
  });
});
