import type { Room, RoomListing, Round } from '../../../club/answers.ts';
import { parseBoardSize } from '../../../core/board-size.ts';
import { sizeName } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';

export function roomName({ owner, players }: RoomListing): string {
  const name = players.find(({ id }) => id === owner)?.name;
  return name === undefined ? say('race.all') : say('race.room', { name });
}

export function describeRules({ board, rounds, penaltySeconds }: RoomListing): string {
  return [
    sizeName(parseBoardSize(board)),
    say('race.roundCount', { count: rounds }),
    describeMine(penaltySeconds),
  ].reduce((name, detail) => say('category.with', { name, detail }));
}

export function describeMine(penaltySeconds: number | null): string {
  return penaltySeconds === null
    ? say('race.mineEnds')
    : say('race.mineCosts', { seconds: penaltySeconds });
}

export function roundName({ round, rounds }: Room): string {
  return say('race.roundOf', { number: round?.number ?? 1, count: rounds });
}

/** Who has won the match, or else the round. */
export function describeWinners({ matchOver, standings }: Room, { racers, number }: Round): string {
  const winners = (matchOver ? standings : racers).filter(({ place }) => place === 1);
  const values = { count: winners.length, name: winners[0]?.name ?? '', number };
  return say(matchOver ? 'race.matchWon' : 'race.roundWon', values);
}
