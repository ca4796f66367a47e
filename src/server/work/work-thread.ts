// A thread runs the function that has its lane's name.

import { constants, setPriority } from 'node:os';
import { perform, type Job } from './tasks.ts';

export const quick = perform;

export function slow(job: Job): unknown {
  // Only on Linux does this lower one thread, and not the whole process.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  return perform(job);
}
