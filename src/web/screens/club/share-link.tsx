import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { makeRoute, type Route } from '../../platform/route.ts';
import { say } from '../../platform/language.ts';
import { copyText } from '../../ui/clipboard.tsx';
import { useUi } from '../../ui/context.ts';
import { useAnswer } from './use-club.ts';

/** Makes join links that lead on to a route. They are at the address that other devices can reach. */
export function useJoinLinks(): ((route: Route) => string) | undefined {
  const { data } = useAnswer((call) => call('invitation', {}), [], 'members');
  if (!data) return undefined;
  const invitation = data.invitation ?? undefined;
  return (route) =>
    new URL(makeRoute({ ...route, query: { ...route.query, invitation } }), data.link).href;
}

export function ShareLink({ link }: { link: string }): JSX.Element {
  const ui = useUi();
  return (
    <div class="share-link">
      <QrCode link={link} />
      <button type="button" onClick={() => void copyText(ui, 'link', link)}>
        {say('copy.title', { kind: 'link' })}
      </button>
    </div>
  );
}

/** Black on white in any theme, as cameras expect. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say('club.qrCode')}>
      <path d={squares.join('')} />
    </svg>
  );
}
