// A race across two processes on PostgreSQL, of which one is killed midway.

import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/random.ts';
import { isMove } from '../../src/core/record.ts';
import { gameFromJson } from '../../src/formats/game-file.ts';
import { deviceAt } from '../../test/club/client.ts';
import { quantile } from '../figures.ts';
import { join, PAUSE_MS } from './crowd.ts';
import { socketLine } from './lines.ts';
import { Player } from './player.ts';

const RACERS = 40;
/** With a penalty, so that everyone plays to the end. */
const RULES = { board: '12x12x22', rounds: 1, penaltySeconds: 5, roundMinutes: 1 };
/** A racer needs about twice as many. */
const MOVES_BEFORE_KILL = 33;

/** Plays a game through. If its process dies, it sends the same move to the other, as a page would. */
async function race({ token, url, game, room }, survivor, onAnswer) {
  let line;
  async function connect(to) {
    line = await socketLine(to, token);
    line.watch(room);
  }
  const random = seededRandom(token);
  await connect(url);
  await sleep(random(PAUSE_MS));
  const player = new Player(await line.call('game', { game }), random);
  while (player.outcome === 'unfinished') {
    const [move, start] = [player.nextMove(), performance.now()];
    const answer = await line.move(move).catch(async () => {
      line.close();
      await connect(survivor.url);
      return line.move(move);
    });
    player.hear(answer);
    onAnswer(performance.now() - start);
    await sleep(PAUSE_MS);
  }
  line.close();
  return player.moves;
}

export async function raceWithKill(victim, survivor) {
  const racers = [];
  for (let index = 0; index < RACERS; index++) {
    const { url } = index % 2 ? survivor : victim;
    racers.push(deviceAt(url, { token: await join(url, `Racer ${index}`) }));
  }
  // The process that dies is the one that opened the room and started the round.
  const { id: room } = await racers[0].call('openRoom', RULES);
  for (const racer of racers) await racer.call('joinRoom', { room });
  const watcher = racers[0].at(survivor.url);
  const projector = await watcher.connect();
  projector.say({ type: 'watch', room });
  await racers[0].call('startRound', { room });
  for (const racer of racers) racer.game = (await racer.call('unfinishedGames')).games[0].id;
  await projector.next('room', (message) => message.room.round?.phase === 'racing');

  const times = [];
  const onAnswer = (ms) => times.push(ms) === RACERS * MOVES_BEFORE_KILL && victim.stop('SIGKILL');
  const answered = await Promise.all(
    racers.map((racer) => race({ ...racer, room }, survivor, onAnswer)),
  );
  const { round } = (await projector.next('room', (message) => message.room.matchOver)).room;
  projector.socket.close();
  const records = await Promise.all(racers.map(({ game }) => watcher.call('record', { game })));
  const stored = records.map((file) => gameFromJson(file).record.log.filter(isMove).length);
  return {
    Racers: RACERS,
    Cleared: round.racers.filter(({ outcome }) => outcome === 'won').length,
    Moves: times.length,
    'Killed after': victim.child.signalCode ? RACERS * MOVES_BEFORE_KILL : 'never',
    'Lost or doubled': stored.reduce((sum, count, at) => sum + Math.abs(count - answered[at]), 0),
    'p99 ms': quantile(times, 0.99),
    'Slowest ms': quantile(times, 1),
  };
}
