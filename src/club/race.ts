// The rules of a race: places, points, and a match's standings.

import { groupBy } from '../core/group-by.ts';
import type { ProofThemeId } from '../patterns/themes.ts';
import type { MissedPattern, Racer, Room, Round } from './answers.ts';

export const COUNTDOWN_MS = 4000;

type Result = Omit<Racer, 'place' | 'points'>;

/** Those who cleared the board come first, by time, and then the rest, by how far they got. */
function compareResults(a: Result, b: Result): number {
  const [aWon, bWon] = [a.outcome === 'won', b.outcome === 'won'];
  return aWon && bWon ? a.timeMs! - b.timeMs! : Number(bWon) - Number(aWon) || b.opened - a.opened;
}

/** A racer has a point for each rival beaten, and one for clearing the board. */
export function scoreRound(results: readonly Result[], isClosed: boolean): Racer[] {
  return results.map((result) => {
    const order = results.map((rival) => compareResults(result, rival));
    const cleared = result.outcome === 'won';
    return {
      ...result,
      place: isClosed || cleared ? 1 + order.filter((sign) => sign > 0).length : null,
      points: isClosed ? order.filter((sign) => sign < 0).length + Number(cleared) : 0,
    };
  });
}

/** By points, and then by rounds won. */
export function matchStandings(rounds: readonly Round[]): Room['standings'] {
  const racers = rounds.flatMap(({ phase, racers }) => (phase === 'closed' ? racers : []));
  const totals = [...groupBy(racers, ({ member }) => member)].map(([member, own]) => ({
    member,
    name: own[0]!.name,
    points: own.reduce((sum, { points }) => sum + points, 0),
    wins: own.filter(({ place, outcome }) => place === 1 && outcome === 'won').length,
  }));
  type Total = (typeof totals)[number];
  const compare = (a: Total, b: Total): number => b.points - a.points || b.wins - a.wins;
  return totals.sort(compare).map((total) => {
    return { ...total, place: 1 + totals.findIndex((other) => compare(total, other) === 0) };
  });
}

/** A guess made while a pattern proved a cell safe. */
export interface Miss {
  readonly theme: ProofThemeId;
  readonly member: string;
  readonly game: string;
  readonly index: number;
}

/** What many missed comes before what one racer missed often. */
export function mostMissed(misses: readonly Miss[]): MissedPattern[] {
  return [...groupBy(misses, ({ theme }) => theme)]
    .map(([theme, all]) => ({
      theme,
      count: all.length,
      racers: new Set(all.map(({ member }) => member)).size,
      example: { game: all[0]!.game, index: all[0]!.index },
    }))
    .sort((a, b) => b.racers - a.racers || b.count - a.count);
}
