/** `invitation` lets a person join, `host` makes a member a host, and `device` adds a device. */
export type LinkKind = 'invitation' | 'host' | 'device';

/** The secret is in the fragment, which browsers send to no server, so no proxy can log it. */
export function clubLink(clubUrl: string, kind: LinkKind, secret: string | null): string {
  return `${clubUrl}#/club${secret === null ? '' : `?${kind}=${secret}`}`;
}
