import { describe, onTestFinished, test } from 'vitest';
import { POSTGRES } from './databases.ts';
import { localClub } from './local-club.ts';

export { CROWDED, HOUR_MS } from './local-club.ts';

export function onPostgres(title, define) {
  if (POSTGRES) describe(`${title}, on PostgreSQL`, () => define('PostgreSQL'));
  else test.skip(`${title}, on PostgreSQL, whose URL SUREFOOT_POSTGRES does not hold`);
}

export function onEachDatabase(title, define) {
  describe(`${title}, on SQLite`, () => define('SQLite'));
  onPostgres(title, define);
}

/** A `localClub` that lasts as long as the test. */
export async function testClub(kind, options) {
  const club = await localClub(kind, options);
  onTestFinished(club.close);
  return club;
}

/** The code with which a call is refused. */
export function refusalOf(call) {
  return call.then(
    () => 'allowed',
    (error) => error.code ?? Promise.reject(error),
  );
}
