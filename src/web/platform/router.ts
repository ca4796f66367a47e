import { signal, type ReadonlySignal } from '@preact/signals';
import { makeRoute, parseRoute, PLAY, type Route } from './route.ts';

interface Navigation {
  /** Takes the place of the current entry of the history, rather than adding one. */
  readonly replace?: boolean;
  /** Plain data that the screen needs, and an address cannot hold. A reload keeps it. */
  readonly payload?: unknown;
}

export interface Router {
  readonly route: ReadonlySignal<Route & Pick<Navigation, 'payload'>>;
  readonly navigate: (route: Route, navigation?: Navigation) => void;
  /** Calls `follow` with each fragment that is no address, now and later, and then removes it. */
  readonly followLinks: (follow: (fragment: string) => Promise<void>) => Promise<void>;
}

/** Addresses are fragments, so that any static host serves them all, under any path. */
export function createRouter(): Router {
  const current = (): Router['route']['value'] | undefined => {
    const found = parseRoute(location.hash);
    return found && { ...found, payload: history.state };
  };
  const route = signal<Router['route']['value']>(current() ?? PLAY);
  addEventListener('popstate', () => (route.value = current() ?? route.value));

  function navigate(to: Route, { replace = false, payload }: Navigation = {}): void {
    const fragment = makeRoute(to);
    const address = location.pathname + location.search + (fragment === '#/' ? '' : fragment);
    const stays = replace || fragment === makeRoute(route.peek());
    const write = (state: unknown): void =>
      history[stays ? 'replaceState' : 'pushState'](state, '', address);
    try {
      write(payload);
    } catch {
      // Too large for the browser's history, so it lasts only until the player leaves.
      write(null);
    }
    route.value = { ...to, payload };
  }

  function followLinks(follow: (fragment: string) => Promise<void>): Promise<void> {
    async function check(): Promise<void> {
      const { hash } = location;
      if (parseRoute(hash)) return;
      await follow(hash);
      if (location.hash === hash) navigate(PLAY, { replace: true });
    }
    addEventListener('hashchange', () => void check());
    return check();
  }

  return { route, navigate, followLinks };
}
