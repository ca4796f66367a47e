// What HTTP and the socket check alike: where a request is from, whose it is, and its rate.

import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import type { Caller, Freshness } from '../holders.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(hostname);
}

/** How seldom the same fault of the database is logged, since every request then meets it. */
const FAULT_LOG_MS = 10_000;

export class Gate {
  readonly #services: Services;
  readonly #publicOrigin: string | undefined;
  readonly #members = new RateLimiterMemory({ points: CLUB_LIMITS.memberRate, duration: 10 });
  readonly #strangers = new RateLimiterMemory({ points: CLUB_LIMITS.strangerRate, duration: 10 });
  #faultLoggedAt = -Infinity;

  constructor(services: Services, publicUrl?: URL) {
    this.#services = services;
    this.#publicOrigin = publicUrl?.origin;
  }

  /** Keeps other web sites from using the club through a visitor's browser. */
  checkOrigin({ origin, host = '' }: IncomingHttpHeaders): void {
    const isLocal = isLoopback(host.replace(/:\d+$/, ''));
    // A site can point its own name at 127.0.0.1, where a club asks for no invitation.
    const isKnownHost = isLocal || this.#services.members.asksInvitation;
    const isOwn = origin?.replace(/^https?:\/\//, '') === host && (isLocal || !this.#publicOrigin);
    if (isKnownHost && (origin === undefined || origin === this.#publicOrigin || isOwn)) return;
    throw new Refusal('bad-origin');
  }

  /** Behind a proxy, the address that it names. Otherwise one stranger would use up everyone's rate. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.#publicOrigin && headers['x-forwarded-for']?.toString();
    return forwarded?.split(',').at(-1)!.trim() || (socket.remoteAddress ?? '');
  }

  /** Members are counted one by one, so a school behind one address is not slowed as a whole. */
  async identify(token: string | undefined, address: string, how: Freshness): Promise<Caller> {
    const caller = token && (await this.#services.holders[how](hashOf(token)));
    if (caller) return caller;
    await this.countStranger(address);
    throw new Refusal('not-a-member');
  }

  countMember(caller: Caller): Promise<void> {
    return count(this.#members, caller.id);
  }

  countStranger(address: string): Promise<void> {
    return count(this.#strangers, address);
  }

  /** For a socket, which is a stranger's until it says hello. */
  async uncountStranger(address: string): Promise<void> {
    await this.#strangers.reward(address);
  }

  /** Logs what is the server's fault. `during` must hold nothing that a caller sent. */
  refusalFor(error: unknown, during: string): Refusal {
    const { log, now } = this.#services.context;
    if (!(error instanceof Refusal)) {
      log.error({ during, err: error }, 'unexpected error');
      return new Refusal('internal');
    }
    if (error.status >= 500 && now() - this.#faultLoggedAt >= FAULT_LOG_MS) {
      this.#faultLoggedAt = now();
      log.error({ during, code: error.code, cause: String(error.cause) }, 'database fault');
    }
    return error;
  }
}

async function count(limiter: RateLimiterMemory, key: string): Promise<void> {
  await limiter.consume(key).catch(() => {
    throw new Refusal('too-fast');
  });
}
