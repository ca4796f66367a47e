const SCREENS = [
  'play',
  'daily',
  'learn',
  'analysis',
  'progress',
  'review',
  'settings',
  'club',
  'challenge',
] as const;
export type ScreenName = (typeof SCREENS)[number];

/** A place in the app, written `#/screen/part?name=value`. */
export interface Route {
  readonly screen: ScreenName;
  /** Which page of the screen, or which game to review. */
  readonly part?: string;
  readonly query?: Readonly<Record<string, string | undefined>>;
}

export const PLAY: Route = { screen: 'play' };

/** Nothing for a fragment that is no address, such as a link to a board. */
export function parseRoute(fragment: string): Route | undefined {
  if (fragment === '') return PLAY;
  const [, name, part, search] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(fragment) ?? [];
  const screen = name === '' ? 'play' : SCREENS.find((each) => each === name);
  if (!screen) return undefined;
  // Unlike `decodeURIComponent`, this takes a broken escape as it stands.
  const decoded = new URLSearchParams(`part=${part!}`).get('part');
  return {
    screen,
    part: decoded || undefined,
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}

export function makeRoute({ screen, part, query = {} }: Route): string {
  const path = [
    screen === 'play' ? '' : screen,
    ...(part ? part.split('/').map(encodeURIComponent) : []),
  ];
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given as [string, string][]).toString();
  return `#/${path.join('/')}${search && `?${search}`}`;
}
