// The addresses in Learn that other screens link to.

import type { Route } from '../platform/route.ts';

export function lessonRoute(id: string): Route {
  return { screen: 'learn', part: `lesson/${id}` };
}

export function drillRoute(theme: string): Route {
  return { screen: 'learn', part: `drill/${theme}` };
}
