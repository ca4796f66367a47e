import { once } from 'node:events';
import { get } from 'node:http';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deviceAt, openSocket } from '../../test/club/client.ts';
import { CROWDED, HOUR_MS, onEachDatabase, refusalOf, testClub } from '../../test/club/harness.ts';
import { ClubFuzzer } from '../../test/fuzz/club.ts';
import { CLUB_LIMITS } from '../club/limits.ts';
import { ROUTES } from '../club/routes.ts';
import { MEMBER_MESSAGE, NOT_A_MEMBER } from '../club/socket.ts';

const PUBLIC = { publicUrl: new URL('https://school.example/games/mines/') };

/** Ann has a finished game, an unfinished one and a race. `fields` aims every route at them. */
async function annsClub(kind) {
  const club = await testClub(kind);
  const ann = await club.join('Ann');
  const won = await club.win(ann, 1000);
  const game = await club.begin(ann);
  const { id: room } = await ann.call('openRoom', { board: '9x9x10' });
  const { round } = await ann.call('startRound', { room });
  const fields = {
    ...{ ...CROWDED, member: ann.id, game, room, round: round.id, name: 'Zed' },
    ...{ code: 'guess', hostKey: 'guess', number: 2, kind: 'mark', cell: [1, 1] },
  };
  const special = {
    strike: { game: won },
    playDaily: { kind: 'small' },
    openRoom: { board: '9x9x10' },
  };
  return { club, ann, fields, inputOf: (name) => ({ ...fields, ...special[name] }) };
}

async function othersIn(club) {
  return [await club.joinAsHost('Host'), await club.join('Bo'), await club.join('Gone')];
}

/** Unlike `fetch`, this may name any host. It still connects to the club. */
async function statusWith(url, headers) {
  const [response] = await once(get(`${url}api/club`, { headers }), 'response');
  return response.resume().statusCode;
}

onEachDatabase('access', (kind) => {
  test('every route, as nobody, as a removed member and as another member', async () => {
    const { club, ann, inputOf } = await annsClub(kind);
    const [host, bo, gone] = await othersIn(club);
    await gone.call('me');
    await host.call('remove', { member: gone.id });
    expect(await refusalOf(gone.call('move', inputOf('move')))).toBe('not-a-member');
    const annsView = () =>
      Promise.all(['me', 'game', 'scores', 'room'].map((name) => ann.call(name, inputOf(name))));
    const before = await annsView();
    async function outcomes(token) {
      const names = Object.keys(ROUTES).sort(
        (a, b) => (a === 'leaveDevice') - (b === 'leaveDevice'),
      );
      const codes = {};
      for (const name of names)
        (codes[await refusalOf(club.call(name, inputOf(name), token))] ??= []).push(name);
      return codes;
    }

    for (const token of [undefined, 'guess', gone.token]) {
      expect(await outcomes(token)).toEqual({
        allowed: ['health', 'club'],
        'bad-link': ['join', 'addDevice'],
        'not-a-member': expect.any(Array),
      });
    }
    expect(await outcomes(bo.token)).toEqual({
      // prettier-ignore
      allowed: [
        'health', 'club', 'me', 'members', 'invitation', 'newGame', 'unfinishedGames', 'history',
        'categories', 'scores', 'standings', 'dailies', 'playDaily', 'rooms', 'openRoom', 'room',
        'joinRoom', 'leaveRoom', 'rounds', 'missed', 'leaveDevice',
      ],
      'bad-link': ['join', 'addDevice', 'becomeHost'],
      // prettier-ignore
      'not-allowed': [
        'deviceLink', 'changeInvitation', 'rename', 'remove', 'strike', 'move', 'abandon',
        'startRound', 'endRound', 'closeRoom',
      ],
      sealed: ['game', 'record'],
    });
    expect(await refusalOf(bo.call('me'))).toBe('not-a-member');
    // Not even a host may see or play another's game.
    for (const name of ['game', 'record', 'move', 'abandon']) {
      await expect(host.call(name, inputOf(name))).rejects.toMatchObject({ status: 403 });
    }
    expect(await annsView()).toEqual(before);
  });

  test('every message, as nobody, as a removed member and as another member', async () => {
    const { club, ann, fields } = await annsClub(kind);
    const [host, bo, gone] = await othersIn(club);
    const goneSocket = await gone.connect();
    await host.call('remove', { member: gone.id });
    goneSocket.say({ type: 'ping' });
    expect(await goneSocket.closed).toBe(NOT_A_MEMBER);
    expect(goneSocket.unread.filter(({ type }) => type !== 'changed')).toEqual([]);

    const bos = await bo.connect();
    const answers = {};
    for (const { entries } of MEMBER_MESSAGE.options) {
      const message = { ...fields, type: entries.type.literal, token: gone.token };
      const stranger = await openSocket(club.url);
      for (const each of [message, { type: 'ping' }]) stranger.say(each);
      expect(await stranger.closed).toBe(NOT_A_MEMBER);
      expect(stranger.unread).toMatchObject([{ error: { code: 'not-a-member' } }]);
      bos.say(message);
      const { type, error } = await bos.next(['refused', 'moved', 'room', 'pong', 'welcome']);
      answers[message.type] = error?.code ?? type;
    }
    expect(answers).toEqual({
      hello: 'bad-request',
      move: 'not-allowed',
      watch: 'room',
      ping: 'pong',
    });
    expect((await ann.call('game', fields)).moves).toBe(1);
  });

  test('invitations, links that work once, and secrets that are neither stored nor logged', async () => {
    const club = await testClub(kind, PUBLIC);
    const [, invitation] = club.joinLink.split(
      'https://school.example/games/mines/#/club?invitation=',
    );
    for (const guess of [undefined, '', 'guess', club.hostKey]) {
      expect(await refusalOf(club.join('Ann', { invitation: guess }))).toBe('bad-invitation');
    }
    const ann = await club.join('Ann', { invitation });
    // A refused name does not use the link up.
    expect(await refusalOf(club.joinAsHost('ann'))).toBe('name-taken');
    const { code } = await ann.call('deviceLink', { member: ann.id });
    expect(await refusalOf(ann.call('becomeHost', { hostKey: code }))).toBe('bad-link');
    expect(await refusalOf(club.call('addDevice', { code: club.hostKey }))).toBe('bad-link');

    const stored = [];
    for (const table of ['members', 'devices', 'links']) {
      stored.push((await sql`select * from ${sql.table(table)}`.execute(club.db)).rows);
    }
    await ann.call('becomeHost', { hostKey: club.hostKey });
    expect(await refusalOf(club.joinAsHost('Bo'))).toBe('bad-link');
    const phone = deviceAt(club.url, await club.call('addDevice', { code }));
    expect(await phone.call('me')).toEqual({ id: ann.id, name: 'Ann', isHost: true });
    expect(await refusalOf(club.call('addDevice', { code }))).toBe('bad-link');
    const stale = await ann.call('deviceLink', { member: ann.id });
    club.clock.now += HOUR_MS;
    expect(await refusalOf(club.call('addDevice', stale))).toBe('bad-link');

    const [laptopSocket, phoneSocket] = [await ann.connect(), await phone.connect()];
    await phone.call('leaveDevice');
    expect(await phoneSocket.closed).toBe(NOT_A_MEMBER);
    const changed = await ann.call('changeInvitation');
    await laptopSocket.next('changed');
    expect(await refusalOf(club.join('Bo', { invitation }))).toBe('bad-invitation');
    await club.join('Bo', changed);

    for (const secret of [ann.token, phone.token, code, club.hostKey]) {
      expect(JSON.stringify([stored, club.logged])).not.toContain(secret);
    }
    expect(club.logged.join()).not.toContain(invitation);
    expect(club.logged.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: 'join', status: 200 }),
    );
  });

  test('a name is any visible text, and is one member’s', async () => {
    const club = await testClub(kind);
    const nameOf = async (typed) => (await (await club.join(typed)).call('me')).name;
    for (const name of ['<img src=x onerror=alert(1)>', "=1+1'); --", '李 👩‍🚀'])
      expect(await nameOf(name)).toBe(name);
    expect(await nameOf(' Ann\u202e\0\n B ')).toBe('Ann B');
    for (const name of ['', ' \u200b', '\u3164', 'a\ud83d', 'x'.repeat(61)]) {
      expect(await refusalOf(club.join(name))).toBe('bad-name');
    }
    for (const name of ['ann b', 'A\u200bnn B', 'Ａnn B'])
      expect(await refusalOf(club.join(name))).toBe('name-taken');
  });

  test('damaged requests and messages are refused or served, and break nothing', async () => {
    const fuzzer = await ClubFuzzer.at(await testClub(kind), 'test');
    for (let round = 0; round < 300; round++) await fuzzer.round();
    expect(Math.min(fuzzer.accepted, fuzzer.refused)).toBeGreaterThan(50);
  });
});

test('other web sites cannot use a club, nor point a name of their own at one on loopback', async () => {
  const [local, proxied] = [await testClub('SQLite'), await testClub('SQLite', PUBLIC)];
  for (const { url } of [local, proxied]) {
    for (const origin of ['http://other.example', 'http://127.0.0.1:1', 'null']) {
      expect(await statusWith(url, { origin })).toBe(403);
      await expect(openSocket(url, { origin })).rejects.toThrow('403');
    }
    await openSocket(url, { origin: new URL(url).origin });
    expect(await statusWith(url, { host: 'other.example', origin: 'http://other.example' })).toBe(
      403,
    );
  }
  expect(await statusWith(local.url, { host: 'other.example' })).toBe(403);
  await openSocket(proxied.url, { origin: 'https://school.example' });
  await expect(openSocket(proxied.url, { origin: 'http://school.example' })).rejects.toThrow('403');
});

test('a proxy may pass its path on, or take it off', async () => {
  const { url } = await testClub('SQLite', PUBLIC);
  for (const base of [url, `${url}games/mines/`]) {
    expect(await (await fetch(`${base}?lang=de`)).text()).toBe('app /?lang=de');
    expect((await fetch(`${base}api/health`)).status).toBe(200);
    await openSocket(base);
  }
  const { headers } = await fetch(`${url}games/mines`, { redirect: 'manual' });
  expect(headers.get('Location')).toBe(PUBLIC.publicUrl.href);
});

test('what is too large or too much is refused, and other members go on', async () => {
  const club = await testClub('SQLite');
  const [ann, bo] = [await club.join('Ann'), await club.join('Bo')];
  const long = 'x'.repeat(CLUB_LIMITS.messageBytes);
  expect(await refusalOf(club.join(long))).toBe('too-large');
  const streamed = { method: 'POST', body: new Blob([long, long]).stream(), duplex: 'half' };
  expect((await fetch(`${club.url}api/members`, streamed)).status).toBe(413);

  const sockets = await Promise.all(
    Array.from({ length: CLUB_LIMITS.sockets }, () => ann.connect()),
  );
  await expect(ann.connect()).rejects.toThrow('Closed');
  sockets[0].say({ type: 'hello', token: long });
  expect(await sockets[0].closed).toBe(1009);
  for (const socket of sockets.slice(1, 8))
    for (let sent = 0; sent < 500; sent++) socket.say({ type: 'ping' });
  await expect.poll(() => refusalOf(ann.call('me')), { timeout: 5000 }).toBe('too-fast');
  expect(await refusalOf(bo.call('me'))).toBe('allowed');
});

test('behind a proxy, strangers are counted by the address that it names', async () => {
  const { url } = await testClub('SQLite', PUBLIC);
  // The count would otherwise start again after ten seconds, on a slow machine.
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const from = (address) => statusWith(url, { 'x-forwarded-for': address });
  for (let sent = 0; sent < CLUB_LIMITS.strangerRate; sent++) await from(`said ${sent}, first`);
  expect([await from('first'), await from('second')]).toEqual([429, 200]);
});

test('a token that was revoked unannounced soon makes no more moves', async () => {
  const club = await testClub('SQLite');
  const ann = await club.join('Ann');
  const [game, socket] = [await club.begin(ann), await ann.connect()];
  await club.db.deleteFrom('devices').execute();
  club.clock.now += 10_000;
  const move = { game, number: 2, kind: 'mark', cell: [1, 1] };
  socket.say({ type: 'move', ...move });
  expect(await socket.closed).toBe(NOT_A_MEMBER);
  expect(await refusalOf(ann.call('move', move))).toBe('not-a-member');
});

test('the OpenAPI document describes every route', async () => {
  const { url } = await testClub('SQLite');
  const { paths } = await (await fetch(`${url}api/openapi.json`)).json();
  const operations = Object.values(paths).flatMap(Object.values);
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
    [...Object.keys(ROUTES), 'openApi', 'socket'].sort(),
  );
  expect(operations.filter(({ summary }) => !summary)).toEqual([]);
  expect(paths['/api/games/{game}/moves'].post).toMatchObject({
    parameters: [{ name: 'game', in: 'path', required: true }],
    requestBody: {
      content: { 'application/json': { schema: { required: ['number', 'kind', 'cell'] } } },
    },
  });
});
