// Many members at once, each making five moves a second.

import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/random.ts';
import { callClub } from '../../test/club/client.ts';
import { median, quantile } from '../figures.ts';
import { Player } from './player.ts';

export const MOVES_A_SECOND = 5;
export const PAUSE_MS = 1000 / MOVES_A_SECOND;
const BOARDS = ['9x9x10', '16x16x40', '30x16x99'];
const JOINING_AT_ONCE = 50;

/** Returns a token. All come from one address, so thousands must wait their turn. */
export async function join(url, name) {
  for (;;) {
    try {
      return (await callClub(url, 'join', { name })).token;
    } catch (error) {
      if (error.code !== 'too-fast') throw error;
      await sleep(500);
    }
  }
}

/** One no-guess game after another. Only `move` is timed, and that includes the deal and the score. */
function clubMember(line, index) {
  const [board, random] = [BOARDS[index % BOARDS.length], seededRandom(`member ${index}`)];
  const [width, height] = board.split('x').map(Number);
  let player;
  return {
    line,
    async choose() {
      if (player?.outcome !== 'unfinished') {
        const { id } = await line.call('newGame', { board, deal: 'no-guess' });
        player = new Player({ id, rows: Array(height).fill('H'.repeat(width)), moves: 0 }, random);
      }
      return player.nextMove();
    },
    move: async (move) => player.hear(await line.move(move)),
  };
}

export class Crowd {
  #members = [];
  #server;
  #makeMember;

  constructor(server, makeMember) {
    this.#server = server;
    this.#makeMember = makeMember;
  }

  static atClub(server, connect) {
    return new Crowd(server, async (index) => {
      const token = await join(server.url, `${connect.name} ${index}`);
      return clubMember(await connect(server.url, token), index);
    });
  }

  static atEcho(server, connect) {
    const move = { game: '0'.repeat(20), number: 1, kind: 'open', cell: [1, 1] };
    return new Crowd(server, async () => {
      const line = await connect(server.url, '0'.repeat(32));
      return { line, choose: () => move, move: line.move };
    });
  }

  async growTo(count) {
    while (this.#members.length < count) {
      const from = this.#members.length;
      const length = Math.min(JOINING_AT_ONCE, count - from);
      const joining = Array.from({ length }, (_, at) => this.#makeMember(from + at));
      this.#members.push(...(await Promise.all(joining)));
    }
  }

  /** Returns each move's time, the codes of the failures, and the processor time of both sides. */
  async play(seconds) {
    const [times, failures] = [[], []];
    const before = await this.#server.processorMs();
    const [start, own] = [performance.now(), process.cpuUsage()];
    const end = start + seconds * 1000;
    const playOne = async (member, index, { length }) => {
      for (let due = start + (PAUSE_MS * index) / length; due < end; due += PAUSE_MS) {
        try {
          const move = await member.choose();
          // A move that a late answer held back is timed from when it was due, or stalls would hide.
          const isLate = performance.now() > due;
          if (!isLate) await sleep(due - performance.now());
          const from = isLate ? due : performance.now();
          await member.move(move);
          times.push(performance.now() - from);
        } catch (error) {
          failures.push(error.code ?? error.message);
        }
        if (performance.now() > end) break;
      }
    };
    await Promise.all(this.#members.map(playOne));
    const tookSeconds = (performance.now() - start) / 1000;
    const processorMs = (await this.#server.processorMs()) - before;
    const { user, system } = process.cpuUsage(own);
    const spent = { seconds: tookSeconds, processorMs, playersMs: (user + system) / 1000 };
    return { players: this.#members.length, times, failures, ...spent };
  }

  leave() {
    for (const { line } of this.#members) line.close();
  }
}

/** A table's columns, for some stretches of play together. */
export function figuresOf(...stretches) {
  const sum = (key) => stretches.reduce((total, stretch) => total + stretch[key], 0);
  const times = stretches.flatMap(({ times }) => times);
  return {
    Players: stretches[0].players,
    'Moves a second': Math.round(times.length / sum('seconds')),
    'Median ms': median(times),
    'p99 ms': quantile(times, 0.99),
    Failed: stretches.flatMap(({ failures }) => failures).length,
    'Processor µs a move': Math.round((sum('processorMs') * 1000) / times.length),
    'Server cores': sum('processorMs') / 1000 / sum('seconds'),
    'Players’ cores': sum('playersMs') / 1000 / sum('seconds'),
  };
}
