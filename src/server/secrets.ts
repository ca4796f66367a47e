import { createHash, randomBytes } from 'node:crypto';

/** In hexadecimal, which no chat breaks a link at. */
export function randomId(): string {
  return randomBytes(10).toString('hex');
}

export function randomSecret(): string {
  return randomBytes(16).toString('hex');
}

/** A secret is random and long, so it needs no salt and no slow hash. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
