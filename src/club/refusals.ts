import { message, type Message, type MessageId } from '../messages/message.ts';

/** By each refusal's code, which never changes: its HTTP status, and its words. */
const REFUSALS = {
  'bad-request': [400, 'refusal.badRequest'],
  'bad-name': [400, 'refusal.badName'],
  'bad-board': [400, 'refusal.badBoard'],
  'bad-cell': [400, 'refusal.badCell'],
  'not-a-member': [401, 'refusal.notAMember'],
  'bad-invitation': [403, 'refusal.badInvitation'],
  'bad-link': [403, 'refusal.badLink'],
  'bad-origin': [403, 'refusal.badOrigin'],
  'not-allowed': [403, 'refusal.notAllowed'],
  sealed: [403, 'refusal.sealed'],
  'not-found': [404, 'refusal.notFound'],
  'name-taken': [409, 'refusal.nameTaken'],
  'out-of-step': [409, 'refusal.outOfStep'],
  'game-over': [409, 'refusal.gameOver'],
  'too-early': [409, 'refusal.tooEarly'],
  'round-running': [409, 'refusal.roundRunning'],
  'too-large': [413, 'refusal.tooLarge'],
  'no-board': [422, 'refusal.noBoard'],
  'too-fast': [429, 'refusal.tooFast'],
  'too-many': [429, 'refusal.tooMany'],
  internal: [500, 'refusal.internal'],
  'database-down': [503, 'refusal.databaseDown'],
  'database-full': [507, 'refusal.databaseFull'],
} as const satisfies Record<string, readonly [number, MessageId]>;

export type RefusalCode = keyof typeof REFUSALS;
export const REFUSAL_CODES = Object.keys(REFUSALS) as RefusalCode[];

type Values = Readonly<Record<string, string | number>>;

/** The `error` of an answer. */
export interface Failure {
  readonly code: RefusalCode;
  /** In English. */
  readonly message: string;
  readonly values?: Values;
}

/** Why a club will not do what it was asked. Nothing has changed. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly values: Values | undefined;

  constructor(code: RefusalCode, values?: Values) {
    super(code);
    this.code = code;
    this.values = values;
  }

  get status(): (typeof REFUSALS)[RefusalCode][0] {
    return REFUSALS[this.code][0];
  }
}

export function wordsOf({ code, values }: Pick<Failure, 'code' | 'values'>): Message {
  return message(REFUSALS[code][1], values);
}
