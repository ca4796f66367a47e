import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  HOUR_MS,
  onEachDatabase,
  onPostgres,
  refusalOf,
  testClub,
} from '../../test/club/harness.ts';
import { ROOM } from '../club/answers.ts';
import { COUNTDOWN_MS } from '../club/race.ts';
import { gameFromJson } from '../formats/game-file.ts';

const closed = ({ room }) => room.round?.phase === 'closed';
const byName = (racers, ...keys) =>
  Object.fromEntries(racers.map((racer) => [racer.name, keys.map((key) => racer[key])]));

/** Ann's room, which Bo and Cy have joined. */
async function roomOfThree(kind, rules) {
  const club = await testClub(kind);
  const members = [await club.join('Ann'), await club.join('Bo'), await club.join('Cy')];
  const { id: room } = await members[0].call('openRoom', { board: '9x9x16', ...rules });
  for (const member of members) await member.call('joinRoom', { room }, club.clock.now++);
  async function start(starter = members[0]) {
    const { round } = await starter.call('startRound', { room });
    const games = members.map(({ id }) => round.racers.find(({ member }) => member === id)?.game);
    return { round, games };
  }
  return { club, members, room, start };
}

onEachDatabase('races', (kind) => {
  test('a match: the countdown, one board, live progress, sealed games, places and replays', async () => {
    const { club, members, room, start } = await roomOfThree(kind, { rounds: 2 });
    const [ann, bo, cy] = members;
    const projector = await (await club.join('Dee')).connect();
    const heard = [];
    projector.socket.on('message', (data) => heard.push(String(data)));
    const { round, games } = await start();
    const [anns, bos, cys] = games;
    expect(await refusalOf(start())).toBe('round-running');

    club.clock.now += COUNTDOWN_MS - 50;
    const waiting = await bo.call('game', { game: bos });
    expect(waiting.rows.join('')).toBe('H'.repeat(81));
    const opening = { game: bos, number: 1, kind: 'open', cell: waiting.start };
    expect(await refusalOf(bo.call('move', opening))).toBe('too-early');
    projector.say({ type: 'watch', room });
    expect((await projector.next('room')).room.round).toMatchObject({
      phase: 'countdown',
      racers: [{ opened: 0 }, {}, {}],
    });
    club.clock.now += 50;
    const racing = v.parse(ROOM, (await projector.next('room')).room).round;
    expect(racing.phase).toBe('racing');
    const { rows } = await ann.call('game', { game: anns });
    expect((await bo.call('game', { game: bos })).rows).toEqual(rows);

    const { safe } = await club.cellsOf(cys);
    const { changes } = await club.move(
      cy,
      cys,
      'open',
      safe.find(([x, y]) => rows[y][x] === 'H'),
    );
    const gains = (await projector.next(['progress', 'room'])).opened?.map(
      (now) => now - racing.racers[0].opened,
    );
    if (gains)
      expect(gains).toEqual(round.racers.map(({ game }) => (game === cys ? changes.length : 0)));
    expect((await club.lose(ann, anns)).changes).toHaveLength(1);
    await club.clear(bo, bos, 9000);
    for (const asked of [
      ann.call('record', { game: anns }),
      cy.call('record', { game: bos }),
      cy.call('game', { game: bos }),
    ].map(refusalOf)) {
      expect(await asked).toBe('sealed');
    }
    expect([await cy.call('rounds', { room }), await cy.call('missed', { room })]).toEqual([
      { rounds: [] },
      { missed: [] },
    ]);
    expect((await cy.call('scores', { board: '9x9x16', deal: 'no-guess' })).scores).toEqual([]);

    await club.lose(cy, cys);
    const first = (await projector.next('room', closed)).room;
    expect(byName(first.round.racers, 'place', 'points')).toEqual({
      Ann: [3, 0],
      Bo: [1, 3],
      Cy: [2, 1],
    });
    expect(heard.join()).not.toMatch(/rows|changes|layout/);
    expect(gameFromJson(await cy.call('record', { game: bos })).record.log.at(-1).timeMs).toBe(
      9000,
    );
    expect((await cy.call('scores', { board: '9x9x16', deal: 'no-guess' })).scores).toMatchObject([
      { name: 'Bo' },
    ]);
    // On a no-guess board some cell is always safe, so whoever hit a mine passed it over.
    const { missed } = await bo.call('missed', { room });
    expect(missed.reduce((sum, { count }) => sum + count, 0)).toBeGreaterThanOrEqual(2);

    const second = await start();
    club.clock.now += COUNTDOWN_MS;
    await club.clear(ann, second.games[0], 100);
    // The end of the round before, sent again, does not end this one.
    expect((await ann.call('endRound', { room, round: round.id })).racing).toBe(true);
    const over = await ann.call('endRound', { room, round: second.round.id });
    expect(over.matchOver).toBe(true);
    expect(byName(over.standings, 'place', 'points')).toEqual({
      Ann: [1, 3],
      Bo: [1, 3],
      Cy: [3, 1],
    });
    expect((await bo.call('history')).games.map(({ id }) => id)).toEqual([bos]);
    expect((await bo.call('rounds', { room })).rounds).toHaveLength(2);
    expect((await start()).round.number).toBe(1);
    expect((await bo.call('room', { room })).standings).toEqual([]);
  });

  test('a mine is taken back for a penalty, and a round ends on time after a restart', async () => {
    const { club, members, room, start } = await roomOfThree(kind, {
      penaltySeconds: 10,
      roundMinutes: 1,
    });
    const [ann, bo] = members;
    const { games } = await start();
    club.clock.now += COUNTDOWN_MS;
    const before = await ann.call('game', { game: games[0] });
    const hit = [(await club.cellsOf(games[0])).mines.at(-1)];
    expect(await club.lose(ann, games[0])).toMatchObject({
      outcome: 'unfinished',
      changes: [],
      hit,
      penaltyMs: 10_000,
    });
    expect((await ann.call('game', { game: games[0] })).rows).toEqual(before.rows);
    await club.clear(ann, games[0], 2000);
    await club.clear(bo, games[1], 3000);

    await club.restart();
    const socket = await bo.at(club.url).connect();
    socket.say({ type: 'watch', room });
    expect((await socket.next('room')).room.racing).toBe(true);
    club.clock.now += 55_000;
    expect(
      byName((await socket.next('room', closed)).room.round.racers, 'place', 'timeMs', 'outcome'),
    ).toEqual({
      Ann: [2, 12_000, 'won'],
      Bo: [1, 5000, 'won'],
      Cy: [3, 60_000, 'abandoned'],
    });
    const { scores } = await bo.at(club.url).call('scores', { board: '9x9x16', deal: 'no-guess' });
    expect(scores.map(({ name }) => name)).toEqual(['Bo']);
  });

  test('a room passes on, takes latecomers from its next round, and closes when empty or idle', async () => {
    const { club, members, room, start } = await roomOfThree(kind);
    const [ann, bo, cy] = members;
    const dee = await club.joinAsHost('Dee');
    await start();
    expect((await dee.call('joinRoom', { room })).round.racers).toHaveLength(3);
    await ann.call('leaveRoom', { room });
    await dee.call('remove', { member: cy.id });
    const left = await bo.call('room', { room });
    expect([left.owner, left.players.map(({ name }) => name)]).toEqual([bo.id, ['Bo', 'Dee']]);
    expect(byName(left.round.racers, 'outcome')).toEqual({
      Ann: ['abandoned'],
      Bo: ['unfinished'],
    });

    const socket = await ann.connect();
    socket.say({ type: 'watch', room });
    for (const member of [bo, dee]) await member.call('leaveRoom', { room });
    await socket.next('room', (message) => message.room === null);
    expect(await bo.call('unfinishedGames')).toEqual({ games: [] });

    const opened = await Promise.all(
      [1, 2, 3, 4].map(() => refusalOf(ann.call('openRoom', { board: '9x9x10' }))),
    );
    expect(opened.sort()).toEqual(['allowed', 'allowed', 'allowed', 'too-many']);
    expect(await refusalOf(bo.call('openRoom', { board: '9x9x78' }))).toBe('no-board');
    club.clock.now += 3 * HOUR_MS + 1;
    await expect.poll(() => ann.call('rooms'), { timeout: 20_000 }).toEqual({ rooms: [] });
  });
});

onPostgres('two processes', (kind) => {
  test('serve one club: a move counts once, and rooms and removals reach the other', async () => {
    const { club, members, room, start } = await roomOfThree(kind);
    const [ann, bo, cy] = members;
    const other = await club.startProcess();
    const { id: game } = await ann.call('newGame', { board: '16x16x40' });
    for (let number = 1; number <= 12; number++) {
      const move = { game, number, kind: number === 1 ? 'open' : 'mark', cell: [number, 0] };
      const targets = [[club, other], [other], [other], [club]][(number - 1) % 4];
      const answers = await Promise.all(targets.map(({ url }) => ann.at(url).call('move', move)));
      expect(answers.at(-1)).toEqual(answers[0]);
      expect(await ann.call('move', move)).toEqual(answers[0]);
    }
    expect(await ann.at(other.url).call('game', { game })).toEqual(
      await ann.call('game', { game }),
    );

    const [bos, cys] = [await bo.at(other.url).connect(), await cy.at(other.url).connect()];
    await (await club.joinAsHost('Dee')).call('remove', { member: cy.id });
    expect(await cys.closed).toBe(4401);
    await bos.next('changed', ({ topic }) => topic === 'members');

    bos.say({ type: 'watch', room });
    const starts = await Promise.all(
      [ann, ann.at(other.url)].map((owner) => refusalOf(start(owner))),
    );
    expect(starts.sort()).toEqual(['allowed', 'round-running']);
    await bos.next('room', (message) => message.room.racing);
    await club.stop();
    club.clock.now += HOUR_MS;
    await bos.next('room', closed);
  });
});
