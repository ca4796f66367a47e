// The lessons on the rules and the controls.

import { caption } from '../explain/caption.ts';
import type { Step } from '../explain/step.ts';
import type { MessageId } from '../messages/message.ts';
import type { Drawing, Exercise } from './exercise.ts';

/** A board to look at, with its captions. */
export interface Picture {
  readonly drawing: Drawing;
  readonly steps: readonly Step[];
}

interface FirstStep {
  readonly name: MessageId;
  readonly idea: MessageId;
  readonly pages: readonly (Picture | Exercise)[];
}

const AROUND = [6, 7, 8, 11, 13, 16, 17, 18];

export const FIRST_STEPS = {
  rules: {
    name: 'lesson.rules',
    idea: 'lesson.rules.idea',
    pages: [
      {
        drawing: ['.....', '.....', '....*', '.*...', '...*.'],
        goal: 'start',
        task: caption('lesson.rules.start', undefined, { move: [6] }),
        praise: 'lesson.rules.started',
      },
      {
        drawing: ['.....', '.*...', '..o..', '...*.', '.....'],
        steps: [
          caption('lesson.rules.number', undefined, { number: [12], a: AROUND }),
          caption('lesson.rules.mines', undefined, { number: [12], a: AROUND, mines: [6, 18] }),
        ],
      },
      {
        drawing: ['ooo', 'ooo', 'oo*', 'oo.'],
        goal: 'clear',
        task: caption('lesson.rules.oneCell', undefined, { number: [4], a: [8] }),
        praise: 'lesson.rules.won',
      },
      {
        drawing: ['ooooo', 'ooooo', 'ooooo', 'o*oo*', 'o.oo.'],
        goal: 'clear',
        task: caption('lesson.rules.alone'),
        praise: 'lesson.rules.done',
      },
    ],
  },
  flags: {
    name: 'lesson.flags',
    idea: 'lesson.flags.idea',
    pages: [
      {
        drawing: ['oooo', 'oooo', 'ooo*', 'ooo.'],
        goal: 'flag',
        task: caption('lesson.flags.first', undefined, { number: [6], a: [11] }),
        praise: 'lesson.flags.planted',
      },
      {
        drawing: ['.*ooo', 'ooooo', 'ooooo', 'ooo**', 'ooo..'],
        goal: 'flag',
        task: caption('lesson.flags.three'),
        praise: 'lesson.flags.found',
      },
      {
        drawing: ['oooo', 'oooo', 'oooF', 'ooof'],
        goal: 'clear',
        task: caption('lesson.flags.wrong', undefined, { wrong: [15] }),
        praise: 'lesson.flags.done',
      },
    ],
  },
  chords: {
    name: 'lesson.chords',
    idea: 'lesson.chords.idea',
    pages: [
      {
        drawing: ['.oF', '.oo', '...'],
        goal: 'chord',
        task: caption('lesson.chords.first', undefined, { number: [4] }),
        praise: 'lesson.chords.named',
      },
      {
        drawing: ['oooo', 'oooo', 'oo*.', 'oo..'],
        goal: 'chord',
        task: caption('lesson.chords.flagFirst', undefined, { a: [10] }),
        praise: 'lesson.chords.quick',
      },
      {
        drawing: ['oooooo', 'oooooo', 'oo*..*', 'oo....', 'oo..*.'],
        goal: 'chord',
        task: caption('lesson.chords.alone'),
        praise: 'lesson.chords.done',
      },
    ],
  },
} as const satisfies Record<string, FirstStep>;
