import { bytesToHex } from '@noble/hashes/utils.js';

/** 128 random bits. `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}
