import type { ComponentChildren, JSX } from 'preact';
import { makeRoute, type Route } from '../platform/route.ts';

interface LinkProps {
  to: Route;
  class?: string;
  'aria-label'?: string;
  /** Whether it leads to where the player is. */
  current?: boolean;
  children: ComponentChildren;
}

/** A real link, so that it can be copied, or opened in another tab. */
export function Link({ to, current, ...rest }: LinkProps): JSX.Element {
  return <a href={makeRoute(to)} aria-current={current ? 'page' : undefined} {...rest} />;
}
