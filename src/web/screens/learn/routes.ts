// The addresses within Learn.

import type { Puzzle } from '../../../patterns/puzzle.ts';
import { puzzleText } from '../../../patterns/share.ts';
import type { Route } from '../../platform/route.ts';

export { drillRoute, lessonRoute } from '../../widgets/learn-routes.ts';

export const COURSE: Route = { screen: 'learn' };
export const THEME_TABLE: Route = { screen: 'learn', part: 'themes' };
export const PUZZLES: Route = { screen: 'learn', part: 'puzzles' };
export const RUSH: Route = { screen: 'learn', part: 'rush' };
export const MISTAKES: Route = { screen: 'learn', part: 'mistakes' };

export function sharedRoute(puzzle: Puzzle): Route {
  return { screen: 'learn', part: 'puzzle', query: { p: puzzleText(puzzle) } };
}
