import { Refusal, wordsOf, type Failure, type RefusalCode } from '../../../club/refusals.ts';
import { requestFor, type Answer, type Asked, type RouteName } from '../../../club/routes.ts';
import { causeOf } from '../../platform/faults.ts';
import { say } from '../../platform/language.ts';

/** Long enough for a no-guess board to be dealt on a busy server. */
const PATIENCE_MS = 30_000;

/** No answer came, or a proxy gave one in the club's place. */
class Unreachable extends Error {}

export type Call = <Name extends RouteName>(
  name: Name,
  input: Asked<Name>,
) => Promise<Answer<Name>>;

/** Asks the club that served this page. A refusal is thrown as a `Refusal`. */
export async function callClub<Name extends RouteName>(
  name: Name,
  input: Asked<Name>,
  token?: string,
): Promise<Answer<Name>> {
  const { url, ...request } = requestFor(name, input);
  const headers = {
    'Content-Type': 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  let error: Failure | undefined;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { ...request, headers, signal, cache: 'no-store' });
    if (response.ok) return (await response.json()) as Answer<Name>;
    ({ error } = (await response.json()) as { error?: Failure });
  } catch (cause) {
    throw new Unreachable(name, { cause });
  }
  throw error?.code ? new Refusal(error.code, error.values) : new Unreachable(name);
}

export function isRefusal(error: unknown, ...codes: RefusalCode[]): boolean {
  return error instanceof Refusal && codes.includes(error.code);
}

/** Why something could not be done, for the player. A bug is thrown on. */
export function clubCauseOf(error: unknown): string {
  if (error instanceof Refusal) return say(wordsOf(error));
  return error instanceof Unreachable ? say('club.unreachable') : causeOf(error);
}
