// Sends a club of its own requests and messages in any order, sound and damaged. The choices are
// seeded, but the club's ids and boards are not, so a fault is reported with what was sent.

import * as v from 'valibot';
import { COUNTDOWN_MS } from '../../src/club/race.ts';
import { REFUSAL_CODES } from '../../src/club/refusals.ts';
import { requestFor, ROUTES } from '../../src/club/routes.ts';
import { MEMBER_MESSAGE } from '../../src/club/socket.ts';
import { seededRandom } from '../../src/core/random.ts';
import { POSTGRES } from '../club/databases.ts';
import { HOUR_MS, localClub } from '../club/local-club.ts';
import { mutate, pick } from './mutate.ts';

const ODDITIES = [
  ...[undefined, null, true, '', '\0', '%', '..', '\u{1f4a3}', '2026-02-31', '0x0x0', '__proto__'],
  ...[0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, [], [1e308, 0], [0, 0, 0], {}, { length: 2 }],
];
/** Moves are most of what is sent. */
const NAMES = [...Object.keys(ROUTES), ...Array(20).fill('move')].filter(
  // These would end the fuzzer's own membership, or could.
  (name) => name !== 'leaveDevice' && name !== 'addDevice',
);
const MESSAGES = MEMBER_MESSAGE.options.map(({ entries }) => entries);
const ERROR_LEVEL = 50;

export class ClubFuzzer {
  accepted = 0;
  refused = 0;
  #club;
  #random;
  #senders;
  /** By a field's name: values that fit it. Answers add to them. */
  #known;

  static async at(club, seed) {
    const members = [await club.joinAsHost('Ann'), await club.join('Bo')];
    const fuzzer = new ClubFuzzer();
    fuzzer.#club = club;
    fuzzer.#random = seededRandom(seed);
    fuzzer.#senders = [];
    for (const member of members) {
      const games = [await club.win(member, 1000), await club.begin(member)];
      fuzzer.#senders.push({ ...member, games, socket: await member.connect() });
    }
    const { id: room } = await members[0].call('openRoom', { board: '9x9x10', penaltySeconds: 1 });
    await members[1].call('joinRoom', { room });
    const { round } = await members[0].call('startRound', { room });
    fuzzer.#known = {
      ...{ room: [room], round: [round.id], member: [members[0].id, (await club.join('Cy')).id] },
      ...{
        board: ['9x9x10', '3x3x6', '4x1x1', '1x1x0'],
        name: ['Dee', 'Ann'],
        day: ['2026-12-23'],
      },
      ...{ code: ['guess'], token: ['guess'], after: ['0'], questionMarks: [true, false] },
      ...{ rounds: [1, 2], penaltySeconds: [null, 5], roundMinutes: [1] },
    };
    return fuzzer;
  }

  /** Throws unless it is answered as the API says, with no fault of the server's. */
  async round() {
    const random = this.#random;
    const sender = pick(this.#senders, random);
    this.#club.clock.now += random(200) === 0 ? random(8 * HOUR_MS) : random(COUNTDOWN_MS / 10);
    const sent = random(4) === 0 ? await this.#message(sender) : await this.#request(sender);
    try {
      const { error } = await sent.answer;
      const lines = this.#club.logged.splice(0).map((line) => JSON.parse(line));
      const fault = lines.find(({ level }) => level >= ERROR_LEVEL);
      if (fault) throw Object.assign(new Error(fault.msg), fault.err);
      if (error) v.parse(v.object({ code: v.picklist(REFUSAL_CODES), message: v.string() }), error);
      this[error ? 'refused' : 'accepted']++;
    } catch (cause) {
      throw new Error(`Failed on ${JSON.stringify(sent.text)}`, { cause });
    }
  }

  /** Values for the fields of a schema, which mostly fit. */
  async #fieldsFor(entries, sender) {
    const random = this.#random;
    const game = pick((random(8) ? sender : pick(this.#senders, random)).games.slice(-4), random);
    const shown = entries.number && (await sender.call('game', { game }).catch(() => undefined));
    const known = {
      ...this.#known,
      ...{ game: [game], number: [1, ...Array(5).fill((shown?.moves ?? 0) + 1)] },
      cell: [[random(shown?.rows[0].length ?? 9), random(shown?.rows.length ?? 9)]],
    };
    const fields = {};
    for (const [key, schema] of Object.entries(entries)) {
      const { literal, options } = schema.wrapped ?? schema;
      fields[key] = literal ?? pick((options ?? known[key] ?? [undefined]).slice(-6), random);
      if (random(12) === 0) fields[key] = pick(ODDITIES, random);
    }
    return fields;
  }

  #damaged(text) {
    return this.#random(5) === 0 ? mutate(text, this.#random, text).slice(0, 1000) : text;
  }

  async #request(sender) {
    const name = this.#random(50) === 0 ? 'addDevice' : pick(NAMES, this.#random);
    const request = requestFor(name, await this.#fieldsFor(ROUTES[name].input.entries, sender));
    const body = request.body && this.#damaged(request.body);
    const path = `api/${this.#damaged(request.url.slice('api/'.length))}`;
    const answer = async () => {
      // Set as a path, it cannot lead to another server.
      const [pathname, search = ''] = path.split('?');
      const url = Object.assign(new URL(this.#club.url), { pathname, search });
      if (!url.pathname.startsWith('/api/')) return {};
      const headers = { Authorization: `Bearer ${sender.token}` };
      const response = await fetch(url, { method: request.method, body, headers });
      const answer = await response.json();
      if (response.ok && path === request.url)
        this.#learn(name, v.parse(ROUTES[name].answer, answer), sender);
      return answer;
    };
    return { text: `${request.method} ${path} ${body}`, answer: answer() };
  }

  async #message({ socket, ...sender }) {
    const fields = await this.#fieldsFor(pick([...MESSAGES, MESSAGES[1]], this.#random), sender);
    const text = this.#damaged(JSON.stringify(fields));
    socket.socket.send(text);
    // Some messages have no answer, so one follows whose answer is known.
    socket.say({ type: 'move', game: 'last', number: 1, kind: 'open', cell: [0, 0] });
    const answer = async () => {
      const first = await socket.next('refused');
      if (first.game === 'last') return {};
      await socket.next('refused', ({ game }) => game === 'last');
      return first;
    };
    return { text, answer: answer() };
  }

  #learn(name, answer, sender) {
    if (name === 'newGame' || name === 'playDaily') sender.games.push(answer.id);
    if (name === 'unfinishedGames') sender.games.push(...answer.games.map(({ id }) => id));
    if (name === 'openRoom') this.#known.room.push(answer.id);
    if (name === 'startRound') this.#known.round.push(answer.round.id);
  }
}

/** Few enough to stay within a member's rate. */
const ROUNDS_A_CLUB = 1500;

/** The same, on one fresh club after another: on each kind of database in turn, if there are both. */
export class LongClubFuzzer {
  accepted = 0;
  refused = 0;
  #seed;
  #rounds = 0;
  #club;
  #fuzzer;

  constructor(seed) {
    this.#seed = seed;
  }

  async round() {
    const clubs = this.#rounds++ / ROUNDS_A_CLUB;
    if (Number.isInteger(clubs)) {
      await this.close();
      this.#club = await localClub(POSTGRES && clubs % 2 ? 'PostgreSQL' : 'SQLite');
      this.#fuzzer = await ClubFuzzer.at(this.#club, `${this.#seed}/${clubs}`);
    }
    await this.#fuzzer.round();
  }

  async close() {
    this.accepted += this.#fuzzer?.accepted ?? 0;
    this.refused += this.#fuzzer?.refused ?? 0;
    await this.#club?.close();
  }
}
