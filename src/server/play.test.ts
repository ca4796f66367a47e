import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CROWDED, HOUR_MS, onEachDatabase, refusalOf, testClub } from '../../test/club/harness.ts';
import { CLUB_GAME, MOVE_ANSWER } from '../club/answers.ts';
import { GameState } from '../core/game-state.ts';
import { gameFromJson } from '../formats/game-file.ts';
import { gradeLayout } from '../generator/playthrough.ts';

const count = (rows, symbol) => rows.join('').split(symbol).length - 1;

onEachDatabase('games', (kind) => {
  test('a no-guess game is dealt at its first open, timed by the server, and ends as a record', async () => {
    const club = await testClub(kind);
    const [ann, bo] = [await club.join('Ann'), await club.join('Bo')];
    const { id: game } = await ann.call('newGame', { board: '16x16x40', deal: 'no-guess' });
    club.clock.now += 5000;
    expect((await club.move(ann, game, 'mark', [0, 0])).changes).toEqual([[0, 0, 'F']]);
    await club.move(ann, game, 'mark', [0, 0]);
    const first = await club.move(ann, game, 'open', [8, 3]);
    expect(v.parse(MOVE_ANSWER, first)).toMatchObject({ outcome: 'unfinished', timeMs: 0 });
    expect(first.changes).toContainEqual([8, 3, '0']);

    club.clock.now += 700;
    const view = v.parse(CLUB_GAME, await ann.call('game', { game }));
    expect(view).toMatchObject({ timeMs: 700, running: true, moves: 3 });
    expect(count(view.rows, 'H')).toBe(256 - first.changes.length);
    expect(await refusalOf(ann.call('record', { game }))).toBe('sealed');

    expect(await club.clear(ann, game, 300)).toMatchObject({ outcome: 'won', timeMs: 1000 });
    const { record, player } = gameFromJson(await bo.call('record', { game }));
    expect([player, record.header.id, new GameState(record).ranked]).toEqual(['Ann', game, true]);
    expect(gradeLayout(record.layout, 3 * 16 + 8)).toBe(record.header.grade);
    expect(count((await bo.call('game', { game })).rows, 'F')).toBe(40);
  });

  test('a move counts once and keeps its answer, at once, later and after a restart', async () => {
    const club = await testClub(kind);
    const ann = await club.join('Ann');
    const game = await club.begin(ann);
    const { mines } = await club.cellsOf(game);
    const flag = { game, number: 2, kind: 'mark', cell: mines[0] };
    const [answer, ...repeats] = await Promise.all([1, 2, 3].map(() => ann.call('move', flag)));
    expect(repeats).toEqual([answer, answer]);
    for (const wrong of [{ cell: mines[1] }, { number: 4 }]) {
      await expect(ann.call('move', { ...flag, ...wrong })).rejects.toMatchObject({
        code: 'out-of-step',
        values: { next: 3 },
      });
    }
    for (const cell of [
      [3, 0],
      [-1, 1],
      [0.5, 0],
    ]) {
      expect(await refusalOf(ann.call('move', { ...flag, number: 3, cell }))).toBe('bad-cell');
    }
    club.clock.now += 90;
    const fatal = { game, number: 3, kind: 'open', cell: mines[1] };
    const loss = await ann.call('move', fatal);
    expect(loss).toMatchObject({ outcome: 'lost', hit: [mines[1]], sealed: false });
    expect(loss.changes.map(([, , symbol]) => symbol).join('')).toBe('*****');

    club.clock.now += 90;
    await club.restart();
    const again = ann.at(club.url);
    expect([await again.call('move', flag), await again.call('move', fatal)]).toEqual([
      answer,
      loss,
    ]);
    expect(await refusalOf(again.call('move', { ...fatal, number: 4 }))).toBe('game-over');
  });

  test('moves sent ahead on a socket keep their order and their own times, behind a slow deal too', async () => {
    let deal;
    const dealing = new Promise((resolve) => (deal = resolve));
    const club = await testClub(kind, { beforeJob: (_, lane) => lane === 'slow' && dealing });
    const [ann, bo] = [await club.join('Ann'), await club.join('Bo')];
    const { id: game } = await ann.call('newGame', {
      board: '20x20x60',
      deal: 'no-guess',
      questionMarks: true,
    });
    const socket = await ann.connect();
    const kinds = [...Array(3).fill('mark'), 'open', ...Array(40).fill('chord')];
    kinds.forEach((kind, at) =>
      socket.say({ type: 'move', game, number: at + 1, kind, cell: [5, 5] }),
    );
    for (const symbol of 'F?H')
      expect((await socket.next('moved')).changes).toEqual([[5, 5, symbol]]);

    // Meanwhile another member is dealt a board, and plays it to the end.
    const other = await club.begin(bo, { board: '16x16x40', deal: 'no-guess' });
    expect((await club.lose(bo, other)).outcome).toBe('lost');
    club.clock.now += 8000;
    deal();
    for (let number = 4; number <= kinds.length; number++) {
      expect(await socket.next(['moved', 'refused'])).toMatchObject({
        type: 'moved',
        number,
        timeMs: 0,
      });
    }
  });

  test('a guess rule moves the mines, and the record keeps where they went', async () => {
    const club = await testClub(kind);
    const ann = await club.join('Ann');
    // The first open shows a 1 between two cells, and nothing can ever tell them apart.
    const { id: game } = await ann.call('newGame', {
      board: '3x1x1',
      deal: 'safe',
      guesses: 'fair',
    });
    await club.move(ann, game, 'open', [1, 0]);
    expect((await club.lose(ann, game)).outcome).toBe('won');
    await club.restart();
    const { record } = gameFromJson(await ann.at(club.url).call('record', { game }));
    expect(record.log.at(-1).moved).toEqual([0, 2]);
  });

  test('boards and unfinished games are limited, and a forgotten game is abandoned', async () => {
    const club = await testClub(kind);
    const ann = await club.join('Ann');
    const refusalFor = (board, deal) => refusalOf(ann.call('newGame', { board, deal }));
    for (const board of ['101x9x10', '9x9x81', 'expert'])
      expect(await refusalFor(board)).toBe('bad-board');
    expect(await refusalFor('3x3x5', 'no-guess')).toBe('no-board');
    const game = await club.begin(ann);
    const outcomes = await Promise.all(Array.from({ length: 102 }, () => refusalFor('9x9x10')));
    expect(outcomes.filter((code) => code !== 'allowed')).toEqual(Array(3).fill('too-many'));

    club.clock.now += 24 * HOUR_MS;
    expect(await refusalOf(club.move(ann, game, 'mark', [1, 1]))).toBe('game-over');
    await expect
      .poll(() => ann.call('unfinishedGames'), { timeout: 20_000 })
      .toEqual({ games: [] });
    expect((await ann.call('history')).games.map(({ id }) => id)).toEqual([game]);
  });

  test('the scoreboard ranks as Progress does, for all time and this week', async () => {
    const club = await testClub(kind);
    const [ann, bo] = [await club.joinAsHost('Ann'), await club.join('Bo')];
    const old = await club.win(bo, 1000);
    club.clock.now += 5 * 24 * HOUR_MS;
    await bo.call('abandon', { game: await club.begin(bo) });
    await club.win(bo, 4000);
    await club.win(ann, 3000);
    const flagged = await club.begin(ann);
    await club.move(ann, flagged, 'mark', (await club.cellsOf(flagged)).mines[0]);
    await club.clear(ann, flagged, 2000);

    const board = async (more) =>
      (await bo.call('scores', { ...CROWDED, ...more })).scores.map(
        ({ name, timeMs }) => `${name} ${timeMs}`,
      );
    const streaks = async (more) =>
      Object.fromEntries(
        (await bo.call('standings', { ...CROWDED, ...more })).standings.map(
          ({ name, streak, hundred }) => [name, [streak.value, hundred.value]],
        ),
      );
    expect(await board()).toEqual(['Bo 1000', 'Ann 2000', 'Ann 3000', 'Bo 4000']);
    expect(await board({ each: 'best' })).toEqual(['Bo 1000', 'Ann 2000']);
    expect(await board({ period: 'week', noFlags: 'true' })).toEqual(['Ann 3000', 'Bo 4000']);
    expect(await board({ guesses: 'fair' })).toEqual([]);
    expect(await streaks()).toEqual({ Ann: [2, 2], Bo: [1, 2] });
    expect(await streaks({ period: 'week' })).toEqual({ Ann: [2, 2], Bo: [1, 1] });
    expect((await bo.call('categories')).categories).toEqual([
      { key: 'dealt 3x3x6 safe open', wins: 4 },
    ]);

    await ann.call('strike', { game: old });
    await ann.call('rename', { member: bo.id, name: 'Bob' });
    expect(await board({ each: 'best' })).toEqual(['Ann 2000', 'Bob 4000']);
    expect(await streaks()).toEqual({ Ann: [2, 2], Bob: [1, 1] });
    const { games, next } = await bo.call('history');
    expect(games).toHaveLength(3);
    expect((await bo.call('history', { after: next })).games).toEqual(games.slice(1));
    await ann.call('remove', { member: bo.id });
    expect((await ann.call('scores', CROWDED)).scores.map(({ name }) => name)).toEqual([
      'Ann',
      'Ann',
    ]);
  });

  test('a daily is one secret board, with one attempt each, and is sealed until midnight', async () => {
    const club = await testClub(kind);
    const members = [await club.joinAsHost('Ann'), await club.join('Bo'), await club.join('Cy')];
    const [ann, bo, cy] = members;
    const play = async (member) => (await member.call('playDaily', { kind: 'small' })).id;
    const [lost, won, late, again] = await Promise.all([...members, ann].map(play));
    expect(again).toBe(lost);
    const cells = await club.cellsOf(lost);
    expect([await club.cellsOf(won), await club.cellsOf(late)]).toEqual([cells, cells]);
    const { start, rows } = await ann.call('game', { game: lost });
    for (const [member, game] of [
      [ann, lost],
      [bo, won],
      [cy, late],
    ])
      await club.move(member, game, 'open', start);
    expect(count(rows, 'H')).toBe(81);

    const opened = (await ann.call('game', { game: lost })).rows;
    const wrong = cells.safe.find(([x, y]) => opened[y][x] === 'H');
    await club.move(ann, lost, 'mark', wrong);
    const hit = cells.mines.at(-1);
    const loss = { outcome: 'lost', sealed: true, wrongFlags: [], hit: [hit] };
    expect(await club.lose(ann, lost)).toMatchObject({ ...loss, changes: [[...hit, '*']] });
    await club.clear(bo, won, 6000);
    const view = await ann.call('game', { game: lost });
    expect([view, count(view.rows, '*')]).toMatchObject([loss, 1]);
    expect(await play(ann)).toBe(lost);

    const category = { board: '9x9x14', deal: 'no-guess', origin: 'daily' };
    const told = async () => ({
      records: await Promise.all(
        [lost, won].map((game) => refusalOf(ann.call('record', { game }))),
      ),
      board: await refusalOf(ann.call('game', { game: won })),
      scores: (await ann.call('scores', category)).scores.length,
      standings: (await ann.call('standings', category)).standings.length,
      history: (await ann.call('history')).games.length,
      results: (await ann.call('dailies', { day: '2026-12-23' })).dailies[1].results
        .slice(0, 2)
        .map(({ name, game }) => [name, game]),
    });
    club.clock.now = (await ann.call('dailies')).closesAt - 1;
    expect(await told()).toEqual({
      ...{ records: ['sealed', 'sealed'], board: 'sealed', scores: 0, standings: 0, history: 0 },
      results: [
        ['Bo', null],
        ['Ann', null],
      ],
    });
    club.clock.now++;
    expect(await refusalOf(club.move(cy, late, 'open', wrong))).toBe('game-over');
    expect(await told()).toEqual({
      ...{ records: ['allowed', 'allowed'], board: 'allowed', scores: 1, standings: 1, history: 1 },
      results: [
        ['Bo', won],
        ['Ann', lost],
      ],
    });
    const shown = await ann.call('game', { game: lost });
    expect([count(shown.rows, '*'), shown.wrongFlags]).toEqual([14, [wrong]]);
    expect(await club.cellsOf(await play(ann))).not.toEqual(cells);

    const other = await testClub('SQLite');
    expect(await other.cellsOf(await play(await other.join('Ann')))).not.toEqual(cells);
  });
});
