// A club under load, through the built command on loopback: `npm run bench:club -- [PART...]`.

import { joinClub } from '../../test/club/client.ts';
import { newDatabase, POSTGRES } from '../../test/club/databases.ts';
import { against, printTable } from '../engine/report.ts';
import { Crowd, figuresOf, MOVES_A_SECOND } from './crowd.ts';
import { serveEcho } from './echo.ts';
import { httpLine, socketLine } from './lines.ts';
import { raceWithKill } from './race.ts';
import { clubServer, echoServer } from './servers.ts';

const PLAYERS = 200;
const LIMIT_MS = 50;
const WARM_UP_SECONDS = 3;
const SLOW_BOARD = '100x100x3500';
const LINES = { socket: socketLine, HTTP: httpLine };
/** A run takes about two minutes. */
const LONGEST_RUN_MS = 300_000;

async function withClub(kind, processes, measure) {
  const { database, drop } = await newDatabase(kind);
  const servers = await Promise.all(Array.from({ length: processes }, () => clubServer(database)));
  try {
    return await measure(...servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await drop();
  }
}

async function warmedUp(crowd) {
  await crowd.growTo(PLAYERS);
  await crowd.play(WARM_UP_SECONDS);
  return crowd;
}

async function briefly(crowd, seconds) {
  const figures = figuresOf(await (await warmedUp(crowd)).play(seconds));
  crowd.leave();
  return figures;
}

function judged(figures) {
  if (figures.Failed > 0) process.exitCode = 1;
  return { ...figures, ...against(figures['p99 ms'], LIMIT_MS) };
}

/** Meanwhile one more member asks again and again for a board that takes seconds to search for. */
async function besideSlowDeals({ url }, measure) {
  const member = await joinClub(url, 'Slow');
  let isOver = false;
  async function dealAgainAndAgain() {
    while (!isOver) {
      const { id: game } = await member.call('newGame', { board: SLOW_BOARD, deal: 'no-guess' });
      const dealt = member.call('move', { game, number: 1, kind: 'open', cell: [0, 0] });
      await dealt.catch((error) => error.code === 'no-board' || Promise.reject(error));
    }
  }
  const [result] = await Promise.all([
    measure().finally(() => (isOver = true)),
    dealAgainAndAgain(),
  ]);
  return result;
}

async function steady() {
  const [rows, memory] = [[], []];
  await withClub('SQLite', 1, async (server) => {
    const crowd = await warmedUp(Crowd.atClub(server, socketLine));
    const stretches = [];
    while (stretches.length < 4) {
      stretches.push(await crowd.play(5));
      const { all, heap } = await server.megabytes();
      const moves = stretches.flatMap(({ times }) => times).length;
      memory.push({ 'After moves': moves, 'Resident MB': all, 'Heap MB': heap });
    }
    rows.push({ Server: 'SQLite, socket', ...judged(figuresOf(...stretches)) });
    const beside = await besideSlowDeals(server, () => crowd.play(4));
    rows.push({ Server: 'The same, beside slow deals', ...judged(figuresOf(beside)) });
    crowd.leave();
  });
  await withClub('SQLite', 1, async (server) => {
    rows.push({
      Server: 'SQLite, HTTP',
      ...judged(await briefly(Crowd.atClub(server, httpLine), 6)),
    });
  });
  if (POSTGRES) {
    const measure = (server) => briefly(Crowd.atClub(server, socketLine), 6);
    rows.push({
      Server: 'PostgreSQL, socket',
      ...judged(await withClub('PostgreSQL', 1, measure)),
    });
  }
  printTable(`${PLAYERS} players at ${MOVES_A_SECOND} moves a second, on one process`, rows);
  printTable('Its memory, on SQLite', memory);
}

async function echo() {
  const server = await echoServer();
  const rows = [];
  for (const [Line, connect] of Object.entries(LINES)) {
    rows.push({ Line, ...(await briefly(Crowd.atEcho(server, connect), 3)) });
  }
  await server.stop();
  printTable('A bare echo on the same stack, at the same rate', rows);
}

function overload() {
  return withClub('SQLite', 1, async (server) => {
    const crowd = await warmedUp(Crowd.atClub(server, socketLine));
    const rows = [];
    for (const times of [2.5, 5, 10]) {
      await crowd.growTo(PLAYERS * times);
      // The newcomers all ask for their first boards at once.
      await crowd.play(1);
      rows.push({
        ...figuresOf(await crowd.play(3)),
        'Resident MB': (await server.megabytes()).all,
      });
    }
    crowd.leave();
    printTable('Up to ten times as many, on SQLite and sockets', rows);
  });
}

async function race() {
  if (!POSTGRES) return console.log('\nThe race is skipped: it needs PostgreSQL.');
  const row = await withClub('PostgreSQL', 2, raceWithKill);
  const isWhole = row.Cleared === row.Racers && row['Lost or doubled'] === 0;
  if (!isWhole || row['Killed after'] === 'never') process.exitCode = 1;
  printTable('A race across two processes on PostgreSQL, with one killed', [row]);
}

const PARTS = { steady, echo, overload, race };
const chosen = process.argv.slice(2);
if (chosen[0] === 'echo-server') serveEcho();
else {
  setTimeout(() => {
    throw new Error('The benchmark ran out of time.');
  }, LONGEST_RUN_MS).unref();
  for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]();
}
