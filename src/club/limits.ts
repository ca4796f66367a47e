/** What a club allows. docs/club.md states the same. */
export const CLUB_LIMITS = {
  /** Of a request's body, or of a message on a socket. */
  messageBytes: 4096,
  /** That one socket has sent ahead. */
  unansweredMessages: 1000,
  /** Requests and messages in ten seconds, on each process: of a member, and of an address with no token. */
  memberRate: 3000,
  strangerRate: 1000,
  members: 5000,
  /** For each member. One more takes the place of the oldest. */
  devices: 20,
  /** Of a board, in cells. */
  side: 100,
  movesInGame: 20_000,
  /** Unfinished ones, for each member. */
  games: 100,
  /** A game that is not finished by then is abandoned. */
  gameHours: 24,
  rooms: 200,
  /** That one member has opened. */
  roomsOwned: 3,
  /** A room in which nothing has happened for so long is closed. */
  idleRoomHours: 3,
  playersInRoom: 100,
  rounds: 10,
  roundMinutes: 60,
  penaltySeconds: 120,
  /** For each member, on each process. */
  sockets: 20,
  /** On one scoreboard. */
  scores: 100,
} as const;
