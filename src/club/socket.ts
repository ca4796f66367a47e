// The messages of a club's WebSocket, each a JSON text. They are handled in the order sent.

import * as v from 'valibot';
import { identifier } from '../formats/json.ts';
import type { Member, MoveAnswer, Room } from './answers.ts';
import type { Failure } from './refusals.ts';
import { MOVE } from './routes.ts';

/** Relative to the page. */
export const SOCKET_PATH = 'api/socket';

export const MEMBER_MESSAGE = v.variant('type', [
  /** Comes first. The rest may follow without waiting for its answer. */
  v.object({ type: v.literal('hello'), token: v.string() }),
  v.object({ type: v.literal('move'), ...MOVE }),
  /** A socket follows one room, or none. Any member may watch. */
  v.object({ type: v.literal('watch'), room: v.nullable(identifier) }),
  v.object({ type: v.literal('ping') }),
]);
export type MemberMessage = v.InferInput<typeof MEMBER_MESSAGE>;

/** What a page should ask for again, if it shows it. */
export type Topic = 'members' | 'scores' | 'rooms';

export type ClubMessage =
  | { readonly type: 'welcome'; readonly member: Member; readonly now: number }
  | ({ readonly type: 'moved'; readonly game: string; readonly number: number } & MoveAnswer)
  /** It has `game` and `number` if a move was refused. */
  | { readonly type: 'refused'; readonly game?: string; readonly number?: number; error: Failure }
  /** Sent on `watch` and at each change. `room` is null if there is no such room, or no longer. */
  | { readonly type: 'room'; readonly id: string; readonly room: Room | null; readonly now: number }
  /** Sent in place of `room` when nothing else has changed. It is in the order of the racers. */
  | { readonly type: 'progress'; readonly round: string; readonly opened: readonly number[] }
  | { readonly type: 'changed'; readonly topic: Topic }
  | { readonly type: 'pong'; readonly now: number };

/** The code that closes a socket whose token is not good, or no longer. After any other, reconnect. */
export const NOT_A_MEMBER = 4401;
