import { makeLink, type Link } from '../../formats/link.ts';
import { makeRoute, type Route } from './route.ts';

/** What to give someone else, so that they reach a board or a screen. */
export function addressOf(target: Link | Route): string {
  const fragment = 'screen' in target ? makeRoute(target) : makeLink(target);
  return location.origin + location.pathname + fragment;
}
