// Every route of a club's API. The server, its OpenAPI document and the page all follow this table.

import * as v from 'valibot';
import { DAILY_KINDS } from '../core/daily-kind.ts';
import { DEALS } from '../core/deal.ts';
import { GRADES } from '../core/grade.ts';
import { INPUT_DEVICES, MOVE_KINDS } from '../core/move.ts';
import { GUESS_RULES, WIN_RULES } from '../core/record.ts';
import { identifier } from '../formats/json.ts';
import {
  CLUB_GAME,
  DAILY,
  GAME_FILE,
  MEMBER,
  MISSED_PATTERN,
  MOVE_ANSWER,
  ROOM,
  ROOM_LISTING,
  ROUND,
  SCORE,
  STANDING,
} from './answers.ts';
import { CLUB_LIMITS } from './limits.ts';

/** Who may use a route. All but `anyone` send `Authorization: Bearer TOKEN`. */
export type Access = 'anyone' | 'member' | 'host';
type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Route<Input extends v.ObjectEntries = v.ObjectEntries, Answer = v.GenericSchema> {
  readonly access: Access;
  readonly method: Method;
  /** Below `api/`. */
  readonly path: string;
  /** What the path does not name is in the query of a `GET`, and in the JSON body of any other. */
  readonly input: v.ObjectSchema<Input, undefined>;
  readonly answer: Answer;
}

function route<Input extends v.ObjectEntries, Answer extends v.GenericSchema>(
  access: Access,
  request: `${Method} ${string}`,
  input: Input,
  answer: Answer,
): Route<Input, Answer> {
  const [method, path] = request.split(' ') as [Method, string];
  return { access, method, path, input: v.object(input), answer };
}

function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const id = identifier;
const text = v.string();
const nothing = v.object({});
const created = v.object({ id });
const admitted = v.object({ id, token: text });
const invitation = v.object({ invitation: v.nullable(text), link: text });
const period = v.optional(v.picklist(['all', 'week']), 'all');

const RULES = {
  /** Such as `9x9x10`. */
  board: text,
  deal: v.optional(v.picklist(DEALS), 'opening'),
  winRule: v.optional(v.picklist(WIN_RULES), 'open'),
  guesses: v.optional(v.picklist(GUESS_RULES), 'classic'),
};

const CATEGORY = {
  ...RULES,
  origin: v.optional(v.picklist(['dealt', 'daily']), 'dealt'),
  period,
  noFlags: v.optional(v.picklist(['true', 'false'])),
  grade: v.optional(v.picklist(GRADES)),
};

export const MOVE = {
  game: id,
  number: between(1, Number.MAX_SAFE_INTEGER),
  kind: v.picklist(MOVE_KINDS),
  cell: v.pipe(v.strictTuple([v.number(), v.number()]), v.readonly()),
  /** A game keeps that of its first open. */
  device: v.optional(v.picklist(INPUT_DEVICES), 'mouse'),
};

const questionMarks = v.optional(v.boolean(), false);

// prettier-ignore
export const ROUTES = {
  health: route('anyone', 'GET health', {}, v.object({ status: v.literal('ok') })),
  club: route('anyone', 'GET club', {}, v.object({ asksInvitation: v.boolean(), now: v.number() })),

  join: route('anyone', 'POST members', { name: text, invitation: v.nullish(text), hostKey: v.nullish(text) }, admitted),
  addDevice: route('anyone', 'POST devices', { code: text }, admitted),
  me: route('member', 'GET me', {}, MEMBER),
  leaveDevice: route('member', 'DELETE me/device', {}, nothing),
  becomeHost: route('member', 'POST me/host', { hostKey: text }, MEMBER),
  members: route('member', 'GET members', {}, v.object({ members: v.array(MEMBER) })),
  /** For oneself, or by a host for anyone. The code works once. */
  deviceLink: route('member', 'POST members/:member/links', { member: id }, v.object({ code: text, link: text, expiresAt: v.number() })),
  invitation: route('member', 'GET invitation', {}, invitation),

  changeInvitation: route('host', 'POST invitation', {}, invitation),
  rename: route('host', 'PUT members/:member/name', { member: id, name: text }, MEMBER),
  remove: route('host', 'DELETE members/:member', { member: id }, nothing),
  strike: route('host', 'DELETE scores/:game', { game: id }, nothing),

  newGame: route('member', 'POST games', { ...RULES, questionMarks }, created),
  unfinishedGames: route('member', 'GET games', {}, v.object({ games: v.array(v.object({ id, board: text, day: v.nullable(text), room: v.nullable(id) })) })),
  game: route('member', 'GET games/:game', { game: id }, CLUB_GAME),
  move: route('member', 'POST games/:game/moves', MOVE, MOVE_ANSWER),
  abandon: route('member', 'POST games/:game/abandon', { game: id }, CLUB_GAME),
  /** Of any member's game that is finished and not sealed. */
  record: route('member', 'GET games/:game/record', { game: id }, GAME_FILE),
  /** One's own such games, a page at a time. Pass `next` as `after`, now if there is `more`, or later. Pages may overlap. */
  history: route('member', 'GET history', { after: v.optional(v.pipe(text, v.regex(/^\d{1,15}$/)), '0') }, v.object({ games: v.array(v.object({ id, finishedAt: v.number() })), next: text, more: v.boolean() })),

  /** Keys as `categoryKey` writes them, the most won first. */
  categories: route('member', 'GET categories', { period }, v.object({ categories: v.array(v.object({ key: text, wins: v.number() })) })),
  scores: route('member', 'GET scores', { ...CATEGORY, each: v.optional(v.picklist(['all', 'best']), 'all') }, v.object({ scores: v.array(SCORE) })),
  /** Each winner's bests, for `rankBy`. */
  standings: route('member', 'GET standings', CATEGORY, v.object({ standings: v.array(STANDING) })),

  dailies: route('member', 'GET dailies', { day: v.optional(v.pipe(text, v.isoDate())) }, v.object({ day: text, today: text, closesAt: v.number(), dailies: v.array(DAILY) })),
  /** There is one attempt, so asking again gives the same game. */
  playDaily: route('member', 'POST dailies/:kind', { kind: v.picklist(DAILY_KINDS), questionMarks }, created),

  rooms: route('member', 'GET rooms', {}, v.object({ rooms: v.array(ROOM_LISTING) })),
  openRoom: route('member', 'POST rooms', {
    board: text,
    rounds: v.optional(between(1, CLUB_LIMITS.rounds), 3),
    penaltySeconds: v.optional(v.nullable(between(1, CLUB_LIMITS.penaltySeconds)), null),
    roundMinutes: v.optional(between(1, CLUB_LIMITS.roundMinutes), 10),
  }, ROOM),
  room: route('member', 'GET rooms/:room', { room: id }, ROOM),
  /** Whoever joins during a round races from the next. */
  joinRoom: route('member', 'POST rooms/:room/players', { room: id }, ROOM),
  /** It gives up any race there. The room passes to the next player, and closes with its last. */
  leaveRoom: route('member', 'DELETE rooms/:room/players', { room: id }, nothing),
  /** These three are for the room's owner or a host. A round after a match's last begins another. */
  startRound: route('member', 'POST rooms/:room/rounds', { room: id }, ROOM),
  endRound: route('member', 'DELETE rooms/:room/rounds/:round', { room: id, round: id }, ROOM),
  closeRoom: route('member', 'DELETE rooms/:room', { room: id }, nothing),
  /** The closed rounds of the latest match, whose games' records are the replays. */
  rounds: route('member', 'GET rooms/:room/rounds', { room: id }, v.object({ rounds: v.array(ROUND) })),
  /** In those rounds, the most missed first. */
  missed: route('member', 'GET rooms/:room/missed', { room: id }, v.object({ missed: v.array(MISSED_PATTERN) })),
} as const;

export type RouteName = keyof typeof ROUTES;
/** What a caller gives. */
export type Asked<Name extends RouteName> = v.InferInput<(typeof ROUTES)[Name]['input']>;
/** The same once it is checked, with its defaults. */
export type Checked<Name extends RouteName> = v.InferOutput<(typeof ROUTES)[Name]['input']>;
export type Answer<Name extends RouteName> = v.InferOutput<(typeof ROUTES)[Name]['answer']>;

export interface ApiRequest {
  readonly method: Method;
  /** Relative to the page. */
  readonly url: string;
  readonly body?: string;
}

/** How to ask for a route over HTTP. */
export function requestFor<Name extends RouteName>(name: Name, input: Asked<Name>): ApiRequest {
  const { method, path } = ROUTES[name];
  const fields: Readonly<Record<string, unknown>> = input;
  const encoded = (key: string): string => encodeURIComponent(String(fields[key]));
  const url = `api/${path.replace(/:(\w+)/g, (_, key: string) => encoded(key))}`;
  if (method !== 'GET') return { method, url, body: JSON.stringify(input) };
  const query = Object.keys(fields)
    .filter((key) => fields[key] !== undefined && !path.includes(`:${key}`))
    .map((key) => `${key}=${encoded(key)}`);
  return { method, url: query.length > 0 ? `${url}?${query.join('&')}` : url };
}
