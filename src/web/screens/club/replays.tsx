import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Racer, Room, Round } from '../../../club/answers.ts';
import { isMove } from '../../../core/record.ts';
import { Replay } from '../../../core/replay.ts';
import { BoardView, useBoard } from '../../board/board-view.tsx';
import { fetchRecording } from '../../data/club/filing.ts';
import { useData } from '../../data/data.ts';
import { formatCount, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Select } from '../../ui/select.tsx';
import { Answered } from './frame.tsx';
import { inOrder } from './race-parts.tsx';
import { reviewRoute } from './routes.ts';
import { useAnswer } from './use-club.ts';

/** More boards than this could not be followed from the back of a room. */
const MOST_BOARDS = 6;
/** A longer round is sped up to fit. */
const LONGEST_MS = 30_000;
const TICK_MS = 100;
/** The finished boards stay this long before the next slide. */
const REST_MS = 3000;

interface Lane {
  readonly racer: Racer;
  readonly replay: Replay;
}

interface ReplaysProps {
  room: Room;
  latest: Round;
  onEnd: () => void;
}

/** The leaders of a round, side by side on one clock. */
export function Replays({ room, latest, onEnd }: ReplaysProps): JSX.Element {
  const chosen = useSignal(latest.id);
  const rounds =
    useAnswer((call) => call('rounds', { room: room.id }), [latest.id]).data?.rounds ?? [];
  const round = rounds.find(({ id }) => id === chosen.value) ?? latest;
  const answer = useAnswer(
    (call) =>
      Promise.all(
        inOrder(round)
          .slice(0, MOST_BOARDS)
          .map(async (racer) => ({
            racer,
            replay: new Replay(await fetchRecording(call, racer.game)),
          })),
      ),
    [round.id],
  );
  const select = rounds.length > 1 && (
    <Select
      bare
      label={say('race.rounds')}
      options={rounds.map(({ id, number }) => ({
        value: id,
        label: say('race.round', { number }),
      }))}
      value={round.id}
      onChange={(id) => (chosen.value = id)}
    />
  );
  return (
    <Answered from={answer}>
      {(lanes) => <Lanes key={lanes[0]?.racer.game} lanes={lanes} select={select} onEnd={onEnd} />}
    </Answered>
  );
}

function Lanes({
  lanes,
  select,
  onEnd,
}: {
  lanes: readonly Lane[];
  select: JSX.Element | false;
  onEnd: () => void;
}): JSX.Element {
  // A racer who sat still until the round closed would hold everyone up.
  const durationMs = Math.max(
    0,
    ...lanes.map(({ replay }) => replay.log.findLast(isMove)?.timeMs ?? 0),
  );
  const timeMs = useSignal(0);
  const isPaused = useSignal(false);
  const isOver = timeMs.value >= durationMs;
  useEffect(() => {
    if (isPaused.value) return undefined;
    const step = TICK_MS * Math.max(durationMs / LONGEST_MS, 1);
    const tick = (): unknown => (timeMs.value = Math.min(timeMs.value + step, durationMs));
    const timer = isOver ? setTimeout(onEnd, REST_MS) : setTimeout(tick, TICK_MS);
    return () => clearTimeout(timer);
  }, [timeMs.value, isPaused.value]);

  const isPlaying = !isPaused.value && !isOver;
  function toggle(): void {
    if (isOver) timeMs.value = 0;
    isPaused.value = isPlaying;
  }
  return (
    <div class="replays">
      <div class="lanes" data-count={lanes.length}>
        {lanes.map((lane) => (
          <LaneBoard key={lane.racer.game} {...lane} timeMs={timeMs.value} />
        ))}
      </div>
      <div class="row">
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={say(isPlaying ? 'command.pause' : 'result.replay')}
          onClick={toggle}
        />
        <b>{formatTime(timeMs.value, 1)}</b>
        {select}
      </div>
    </div>
  );
}

function LaneBoard({ racer, replay, timeMs }: Lane & { timeMs: number }): JSX.Element {
  const options = useData().wholeBoardOptions.value;
  replay.seekTime(Math.round(timeMs));
  const scene = useMemo(
    () => ({ position: replay.position, edited: true, locked: true }),
    [replay.index],
  );
  const board = useBoard({ name: racer.name, scene, options });
  return (
    <figure class="lane" data-outcome={replay.outcome}>
      <figcaption>
        {racer.place && (
          <span class={racer.place === 1 ? 'badge amber' : 'badge'}>
            {formatCount(racer.place)}
          </span>
        )}
        <Link to={reviewRoute(racer.game)}>
          <bdi>{racer.name}</bdi>
        </Link>
        {replay.outcome === 'won' && <span>{formatTime(racer.timeMs!, 2)}</span>}
      </figcaption>
      <BoardView board={board} />
    </figure>
  );
}
