import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Browser storage belongs to an origin, so this machine always goes by one name and one port. */
export const LOOPBACK = '127.0.0.1';
export const DEFAULT_PORT = 7337;
export const CLUB_PORT = 7338;

function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Where this machine's browser finds a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  return urlOf(isWildcard(host) ? LOOPBACK : host, port);
}

/** Where other devices find it, when that is not `host` itself. */
export function networkUrls(host: string, port: number): string[] {
  if (!isWildcard(host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address, port));
}
