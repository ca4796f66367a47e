import type { Route } from '../../platform/route.ts';

export const HOME: Route = { screen: 'club' };

export function clubRoute(part: string, query?: Route['query']): Route {
  return { screen: 'club', part, query };
}

export function gameRoute(id: string): Route {
  return clubRoute(`game/${id}`);
}

export function roomRoute(id: string): Route {
  return clubRoute(`room/${id}`);
}

/** Whoever follows this enters the room, and does not just look on. */
export function entryRoute(id: string): Route {
  return clubRoute(`room/${id}`, { enter: '1' });
}

export function projectorRoute(id: string, show?: string): Route {
  return clubRoute(`projector/${id}`, { show });
}

export function reviewRoute(game: string, query?: Route['query']): Route {
  return { screen: 'review', part: game, query };
}
