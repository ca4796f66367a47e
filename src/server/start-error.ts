import { inEnglish } from '../messages/english.ts';
import type { Message } from '../messages/message.ts';

/** A reason not to start, which whoever runs the club can mend. */
export class StartError extends Error {
  constructor(reason: Message) {
    super(inEnglish(reason));
  }
}
