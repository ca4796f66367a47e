/** What a club allows. docs/club.md states the same. */
export const CLUB_LIMITS = {
  /** Of a request's body, or of a message on a socket. */
  messageBytes: 4096,
  members: 5000,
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
  playersInRoom: 100,
  rounds: 10,
  roundMinutes: 60,
  penaltySeconds: 120,
  /** For each member, on each process. */
  sockets: 20,
  /** On one scoreboard. */
  scores: 100,
} as const;
