import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { LinkKind } from '../../../club/links.ts';
import { clubCauseOf } from '../../data/club/api.ts';
import type { Club } from '../../data/club/club.ts';
import { useUi } from '../../ui/context.ts';

/** Takes a link's secrets out of the address bar, and acts on them. Returns whether it is doing so. */
export function useSecrets(club: Club): boolean {
  const { route, navigate, warn } = useUi();
  const { screen, part, query: { invitation, host, device, ...query } = {} } = route.value;
  const isActing = useSignal(false);
  const hasSecret = (invitation ?? host ?? device) !== undefined;
  useLayoutEffect(() => {
    if (!hasSecret) return;
    isActing.value = true;
    navigate({ screen, part, query }, { replace: true });
    void follow(club, { invitation, host, device })
      .catch((error: unknown) => warn(clubCauseOf(error)))
      .finally(() => (isActing.value = false));
  }, [invitation, host, device]);
  return hasSecret || isActing.value;
}

async function follow(
  club: Club,
  { invitation, host, device }: Partial<Record<LinkKind, string>>,
): Promise<void> {
  if (invitation) await club.keepInvitation(invitation);
  if (device) await club.addDevice(device);
  if (host) await club.useHostKey(host);
}
