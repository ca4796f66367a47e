import { sql } from 'kysely';
import type { Room, Round } from '../../club/answers.ts';
import { clubLink } from '../../club/links.ts';
import { Refusal } from '../../club/refusals.ts';
import type { Answer, Checked, RouteName, ROUTES } from '../../club/routes.ts';
import { gameToJson } from '../../formats/game-file.ts';
import { found } from '../context.ts';
import { dailiesOf, playDaily } from '../dailies.ts';
import type { Caller } from '../holders.ts';
import type { Services } from '../services.ts';

type Awaitable<Value> = Value | Promise<Value>;

/** A route whose answer is `{}` returns nothing. */
type Handler<Name extends RouteName> = (
  input: Checked<Name>,
  caller: (typeof ROUTES)[Name]['access'] extends 'anyone' ? undefined : Caller,
  arrivedAt: number,
) => Name extends 'leaveDevice' | 'remove' | 'strike' | 'leaveRoom' | 'closeRoom'
  ? Promise<void>
  : Awaitable<Answer<Name>>;

export type Handlers = { readonly [Name in RouteName]: Handler<Name> };

/**
 * What each route does, once its caller has the access that the table asks for.
 *
 * @param url Where other devices find the club.
 */
export function handlersOf(services: Services, url: () => string): Handlers {
  const { context, members, games, scores, rooms, rounds, roomViews } = services;

  async function invitation(): Promise<Answer<'invitation'>> {
    const current = await members.invitation();
    return { invitation: current, link: clubLink(url(), 'invitation', current) };
  }

  async function room(id: string): Promise<Room> {
    return found(await roomViews.room(id));
  }

  async function closedRounds(id: string): Promise<Round[]> {
    const match = await roomViews.match(await rooms.rowOf(id));
    return match.filter(({ phase }) => phase === 'closed');
  }

  return {
    async health() {
      await sql`select id from club`.execute(context.db);
      return { status: 'ok' };
    },
    club: () => ({ asksInvitation: members.asksInvitation, now: context.now() }),

    join: (asked) => members.join(asked),
    addDevice: ({ code }) => members.addDevice(code),
    me: (_, { id, name, isHost }) => ({ id, name, isHost }),
    leaveDevice: (_, { id, tokenHash }) => members.leaveDevice(id, tokenHash),
    becomeHost: ({ hostKey }, caller) => members.becomeHost(caller, hostKey),
    members: async () => ({ members: await members.list() }),
    async deviceLink({ member }, caller) {
      if (member !== caller.id && !caller.isHost) throw new Refusal('not-allowed');
      const { code, expiresAt } = await members.makeLink(member);
      return { code, link: clubLink(url(), 'device', code), expiresAt };
    },
    invitation,

    changeInvitation: () => members.changeInvitation().then(invitation),
    rename: ({ member, name }) => members.rename(member, name),
    async remove({ member }, caller) {
      if (member === caller.id) throw new Refusal('not-allowed');
      await members.remove(member);
      await games.abandon(await games.unfinished(member));
      await rooms.leaveAll(member);
    },
    strike: ({ game }) => scores.strike(game),

    newGame: async (asked, caller) => ({ id: await games.create(caller, asked) }),
    unfinishedGames: async (_, caller) => ({ games: await games.unfinished(caller.id) }),
    game: ({ game }, caller) => games.view(caller, game),
    move: (asked, caller, arrivedAt) => games.move(caller, asked, arrivedAt),
    abandon: ({ game }, caller) => games.giveUp(caller, game),
    record: async ({ game }) => gameToJson(await games.recording(game)),
    history: ({ after }, caller) => scores.history(caller, Number(after)),

    categories: async ({ period }) => ({ categories: await scores.categories(period) }),
    scores: async (asked) => ({ scores: await scores.fastest(asked) }),
    standings: async (asked, caller) => ({ standings: await scores.standings(caller, asked) }),

    dailies: ({ day }, caller) => dailiesOf(context, caller, day),
    playDaily: async (asked, caller) => ({ id: await playDaily(context, caller, asked) }),

    rooms: async () => ({ rooms: await roomViews.list() }),
    openRoom: (asked, caller) => rooms.open(caller, asked).then(room),
    room: ({ room: id }) => room(id),
    joinRoom: ({ room: id }, caller) => rooms.join(caller, id).then(() => room(id)),
    leaveRoom: ({ room: id }, caller) => rooms.leave(caller.id, id),
    startRound: ({ room: id }, caller) => rooms.startRound(caller, id).then(() => room(id)),
    endRound: ({ room: id, round }, caller) =>
      rooms.endRound(caller, id, round).then(() => room(id)),
    closeRoom: ({ room: id }, caller) => rooms.close(caller, id),
    rounds: async ({ room: id }) => ({ rounds: await closedRounds(id) }),
    missed: async ({ room: id }, caller) => ({
      missed: await rounds.missedIn(caller, await closedRounds(id)),
    }),
  };
}
