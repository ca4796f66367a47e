// A thread runs the function that has its lane's name.

import { constants, getPriority, setPriority } from 'node:os';
import { perform, type Job } from './tasks.ts';

export const quick = perform;

export function slow(job: Job): unknown {
  // Only on Linux does this lower one thread, and not the whole process.
  if (process.platform === 'linux') {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  }
  return perform(job);
}
