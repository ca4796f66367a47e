import { makeLink, type Link } from '../../formats/link.ts';

export function addressOf(link: Link): string {
  return location.origin + location.pathname + makeLink(link);
}
