import type { Context } from './context.ts';
import { Games } from './games/games.ts';
import { Holders } from './holders.ts';
import { Members } from './members.ts';
import { RoomViews } from './rooms/room-view.ts';
import { Rooms } from './rooms/rooms.ts';
import { Rounds } from './rooms/rounds.ts';
import { Scores } from './scores.ts';

export interface Services {
  readonly context: Context;
  readonly members: Members;
  readonly holders: Holders;
  readonly games: Games;
  readonly scores: Scores;
  readonly rooms: Rooms;
  readonly rounds: Rounds;
  readonly roomViews: RoomViews;
}

export function servicesOf(context: Context, asksInvitation: boolean): Services {
  const games = new Games(context);
  const rounds = new Rounds(context, games);
  return {
    ...{ context, games, rounds },
    members: new Members(context, asksInvitation),
    holders: new Holders(context),
    scores: new Scores(context),
    rooms: new Rooms(context, rounds),
    roomViews: new RoomViews(context),
  };
}
