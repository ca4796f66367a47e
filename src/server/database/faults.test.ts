import { once } from 'node:events';
import fs, { copyFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { connect, createServer } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deviceAt } from '../../../test/club/client.ts';
import {
  CROWDED,
  onEachDatabase,
  onPostgres,
  refusalOf,
  testClub,
} from '../../../test/club/harness.ts';
import SAMPLE from '../../../test/samples/club-1.json' with { type: 'json' };

/** Statements after which a finished game's score finds no room, and those that make room again. */
const FULL_DISK = {
  SQLite: [
    [
      'create table filler (bytes blob)',
      'create trigger fills after insert on scores begin insert into filler values (zeroblob(1000000)); end',
      'pragma max_page_count = 1',
    ],
    ['pragma max_page_count = 100000'],
  ],
  PostgreSQL: [
    [
      "create function fills() returns trigger language plpgsql as 'begin raise disk_full; end'",
      'create trigger fills after insert on scores execute function fills()',
    ],
    ['drop trigger fills on scores'],
  ],
};

onEachDatabase('the database', (kind) => {
  test('when full, refuses a move whole, and takes the same move later', async () => {
    const club = await testClub(kind);
    const ann = await club.join('Ann');
    const game = await club.begin(ann);
    const run = async (statements) => {
      for (const statement of statements) await sql.raw(statement).execute(club.db);
    };
    await run(FULL_DISK[kind][0]);
    await expect(club.clear(ann, game, 500)).rejects.toMatchObject({
      status: 507,
      code: 'database-full',
    });
    expect(await ann.call('game', { game })).toMatchObject({ outcome: 'unfinished', moves: 2 });
    await run(FULL_DISK[kind][1]);
    expect((await club.clear(ann, game)).outcome).toBe('won');
    expect((await ann.call('scores', CROWDED)).scores).toMatchObject([{ game }]);
  });

  test('is refused if a newer release has upgraded it', async () => {
    const club = await testClub(kind);
    await sql`insert into kysely_migration values ('999-later', '2999')`.execute(club.db);
    await expect(club.restart()).rejects.toThrow('a newer Surefoot');
  });
});

test('a disk that takes no write is told from a full one, and neither loses a move', async () => {
  const club = await testClub('SQLite');
  const ann = await club.join('Ann');
  const game = await club.begin(ann);
  const mend = () => (vi.restoreAllMocks(), syncBuiltinESMExports());
  onTestFinished(mend);
  vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw new Error('No write.');
  });
  expect(await refusalOf(club.lose(ann, game))).toBe('database-down');
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 0, bsize: 4096 });
  syncBuiltinESMExports();
  expect(await refusalOf(club.lose(ann, game))).toBe('database-full');
  mend();
  expect(await ann.call('game', { game })).toMatchObject({ outcome: 'unfinished', moves: 1 });
  expect((await club.clear(ann, game)).outcome).toBe('won');
});

test('a file serves one process at a time', async () => {
  const club = await testClub('SQLite');
  await expect(club.startProcess()).rejects.toThrow('another club is running');
  await club.join('Ann');
});

test('a club from version 1 of the database opens whole', async () => {
  const prepare = (path) => copyFileSync('test/samples/club-1.sqlite', path);
  const club = await testClub('SQLite', { prepare, clock: { now: SAMPLE.now } });
  const ann = deviceAt(club.url, SAMPLE.member);
  for (const [name, input, answer] of SAMPLE.answers)
    expect(await ann.call(name, input), name).toMatchObject(answer);
  expect((await club.clear(ann, SAMPLE.unfinished)).outcome).toBe('won');
});

/** A way to the test's database that can be cut. */
async function cableTo(database) {
  const target = new URL(database);
  const ends = new Set();
  const cable = { isCut: false };
  const server = createServer((near) => {
    if (cable.isCut) return void near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [end, other] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(end.on('error', () => {}).on('close', () => other.destroy()));
      end.pipe(other);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  cable.url = Object.assign(new URL(database), { host: `127.0.0.1:${server.address().port}` }).href;
  cable.cut = () => ends.forEach((end) => end.destroy(), (cable.isCut = true));
  return cable;
}

onPostgres('a database that is down', (kind) => {
  test('gives a clear error, and the club goes on by itself once it is back', async () => {
    let cable;
    const club = await testClub(kind, {
      prepare: async (database) => (cable = await cableTo(database)).url,
    });
    const ann = await club.join('Ann');
    const game = await club.begin(ann);
    const socket = await ann.connect();
    const move = { game, number: 2, kind: 'mark', cell: [1, 1] };
    cable.cut();
    await expect(club.call('health')).rejects.toMatchObject({ status: 503, code: 'database-down' });
    expect(await refusalOf(ann.call('move', move))).toBe('database-down');
    socket.say({ type: 'move', ...move });
    expect(await socket.next('refused')).toMatchObject({
      number: 2,
      error: { code: 'database-down' },
    });

    cable.isCut = false;
    socket.say({ type: 'move', ...move });
    expect((await socket.next(['moved', 'refused'])).changes).toEqual([[1, 1, 'F']]);
    // It listens again, and has its pages ask for what they may have missed.
    await socket.next('changed', ({ topic }) => topic === 'rooms');
    expect(club.logged.join()).not.toContain(new URL(club.database).password || 'no password');
  });
});
