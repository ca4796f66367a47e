// A real club on loopback, but in the caller's own thread and on a clock that the caller moves.

import { pino } from 'pino';
import { pointOf } from '../../src/core/grid.ts';
import { openStore, startClub } from '../../src/server/club.ts';
import { SqliteFile } from '../../src/server/database/sqlite-file.ts';
import { unpackLayout } from '../../src/server/games/game-rows.ts';
import { perform } from '../../src/server/work/tasks.ts';
import { callClub, joinClub } from './client.ts';
import { newDatabase } from './databases.ts';

/** A Wednesday's noon, in any time zone. */
const START = new Date(2026, 11, 23, 12).getTime();
export const HOUR_MS = 3_600_000;

/** The same calls as the real threads take. `beforeJob` may hold one up. */
function inThisThread(beforeJob) {
  return {
    connectSqlite() {
      const file = new SqliteFile();
      const call =
        (name) =>
        async (...args) =>
          file[name](...args);
      return { open: call('open'), query: call('query'), close: call('close') };
    },
    openPool(lane) {
      let last;
      const run = async (job) => (await beforeJob?.(job, lane), perform(structuredClone(job)));
      // As if it had one thread.
      return {
        run: (job) => (last = Promise.resolve(last).then(() => run(job))),
        destroy: async () => {},
      };
    },
  };
}

/** `prepare` is given the empty database, and may return another way to it. */
export async function localClub(
  kind,
  { beforeJob, prepare, clock = { now: START }, ...options } = {},
) {
  const made = await newDatabase(kind);
  const database = (await prepare?.(made.database)) ?? made.database;
  const threads = inThisThread(beforeJob);
  const logged = [];
  const running = new Set();

  async function startProcess() {
    const store = await openStore(database, threads);
    const urlAt = (port) => `http://127.0.0.1:${port}/`;
    const club = await startClub(store, {
      ...{ host: '127.0.0.1', port: 0, urlAt, threads, now: () => clock.now },
      serveApp: (request, response) => response.end(`app ${request.url}`),
      log: pino({ level: 'debug' }, { write: (line) => logged.push(line) }),
      ...options,
    });
    const stop = () => running.delete(process) && club.stop();
    const process = { ...club, url: urlAt(club.port), db: store.db, stop };
    running.add(process);
    return process;
  }

  const club = {
    ...(await startProcess()),
    ...{ clock, logged, database, startProcess },
    call: (name, input, token) => callClub(club.url, name, input, token),
    join: (name, more) => joinClub(club.url, name, more),
    joinAsHost: (name) => club.join(name, { hostKey: club.hostKey }),
    /** Stops every process, and drops the database. */
    async close() {
      await Promise.all([...running].map((each) => each.stop()));
      await made.drop();
    },
    async restart() {
      await club.stop();
      Object.assign(club, await startProcess());
    },
    /** What only the database knows: a game's safe cells and its mines. */
    async cellsOf(game) {
      const row = await club.db
        .selectFrom('games')
        .selectAll()
        .where('id', '=', game)
        .executeTakeFirst();
      const layout = unpackLayout(JSON.parse(row.header).size, row.layout);
      const cells = (isMine) =>
        [...layout.isMine].flatMap((each, cell) =>
          each === isMine ? [pointOf(layout, cell)] : [],
        );
      return { safe: cells(0), mines: cells(1) };
    },
    /** Makes a game's next move. */
    async move(member, game, kind, cell) {
      const { moves } = await member.call('game', { game });
      return member.call('move', { game, number: moves + 1, kind, cell });
    },
    /** Opens every safe cell, `afterMs` from now, and returns the last answer. */
    async clear(member, game, afterMs = 0) {
      clock.now += afterMs;
      let { moves: number, rows } = await member.call('game', { game });
      rows = rows.map((row) => [...row]);
      let answer;
      for (const cell of (await club.cellsOf(game)).safe) {
        if (rows[cell[1]][cell[0]] !== 'H') continue;
        answer = await member.call('move', { game, number: ++number, kind: 'open', cell });
        for (const [x, y, symbol] of answer.changes) rows[y][x] = symbol;
      }
      return answer;
    },
    async lose(member, game) {
      return club.move(member, game, 'open', (await club.cellsOf(game)).mines.at(-1));
    },
    /** A game whose first open has not decided it. */
    async begin(member, rules = CROWDED) {
      const { id } = await member.call('newGame', rules);
      await member.call('move', { game: id, number: 1, kind: 'open', cell: [0, 0] });
      return id;
    },
    async win(member, timeMs) {
      const game = await club.begin(member);
      await club.clear(member, game, timeMs);
      return game;
    },
  };
  return club;
}

/** Its three safe cells are too few for an opening, so each takes a move. */
export const CROWDED = { board: '3x3x6', deal: 'safe' };
