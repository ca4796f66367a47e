import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle as Dealt } from '../../../patterns/puzzle.ts';
import { THEME } from '../../../patterns/themes.ts';
import { bestRush } from '../../../training/record.ts';
import {
  afterAnswer,
  isOver,
  ratingIn,
  RUSH_LIVES,
  RUSH_MS,
  startRush,
  type Rush,
} from '../../../training/rush.ts';
import { useData } from '../../data/data.ts';
import type { Training } from '../../data/use-training.ts';
import { say } from '../../platform/language.ts';
import { randomId } from '../../platform/random-id.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Awaited, Page } from './page.tsx';
import { Puzzle } from './puzzle.tsx';
import { COURSE, sharedRoute } from './routes.ts';
import { useKept } from './use-kept.ts';
import { useQueue } from './use-queue.ts';

/** How long an answer stays in view. The pause also keeps a double tap off the next board. */
const PAUSE_MS = { right: 350, wrong: 1200 };
const TICK_MS = 250;

/** A reload returns to the same puzzle, with the clock still running. */
interface Run {
  readonly rush: Rush;
  readonly puzzle?: Dealt;
}

export function RushScreen({ training }: { training: Training }): JSX.Element {
  const [kept, keep] = useKept<Run>();
  const [run, setRun] = useState(kept);
  const [hasEnded, setEnded] = useState(run !== undefined && isOver(run.rush, Date.now()));
  useLayoutEffect(() => keep(run), [run]);
  useLayoutEffect(() => {
    if (hasEnded && run) training.record({ id: run.rush.id, kind: 'rush', score: run.rush.score });
  }, [hasEnded]);

  function start(): void {
    setRun({ rush: startRush(randomId(), Date.now()) });
    setEnded(false);
  }
  if (run && !hasEnded) return <Running run={run} onChange={setRun} onEnd={() => setEnded(true)} />;
  const best = bestRush(training.log.filter(({ id }) => id !== run?.rush.id));
  return (
    <Page>
      {run ? <Result rush={run.rush} best={best} /> : <Rules best={best} />}
      <div class="learn-actions">
        <button type="button" class="primary large" onClick={start}>
          {say(run ? 'rush.again' : 'rush.start')}
        </button>
        <Link class="button" to={COURSE}>
          {say('learn.back')}
        </Link>
      </div>
    </Page>
  );
}

function Rules({ best }: { best: number }): JSX.Element {
  return (
    <>
      <Icon name="clock" />
      <h3>{say('rush.name')}</h3>
      <p>{say('rush.rules', { minutes: RUSH_MS / 60_000, lives: RUSH_LIVES })}</p>
      {best > 0 && <span class="badge amber">{say('rush.best', { best })}</span>}
    </>
  );
}

function Result({ rush: { score, missed }, best }: { rush: Rush; best: number }): JSX.Element {
  return (
    <>
      <h3>{say('rush.score', { score })}</h3>
      {(score > 0 || best > 0) && (
        <span class={score > best ? 'badge amber' : 'badge'}>
          {say(score > best ? 'rush.newBest' : 'rush.best', { best })}
        </span>
      )}
      {missed.length > 0 && <p>{say('rush.missed', { count: missed.length })}</p>}
      <div class="row">
        {missed.map((puzzle) => (
          <Link class="button" to={sharedRoute(puzzle)}>
            {say(THEME[puzzle.theme].name)}
          </Link>
        ))}
      </div>
    </>
  );
}

interface RunningProps {
  run: Run;
  onChange: (run: Run) => void;
  onEnd: () => void;
}

function Running({ run: { rush, puzzle }, onChange, onEnd }: RunningProps): JSX.Element {
  const { background } = useData();
  const deal = (cancel: AbortSignal): Promise<Dealt | undefined> =>
    background.run((tasks) => tasks.dealPuzzle({ seed: randomId(), near: ratingIn(rush) }), cancel);
  const { current, state, advance } = useQueue(deal, puzzle);
  useLayoutEffect(() => onChange({ rush, puzzle: current }), [current]);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    const timer = setInterval(() => Date.now() >= rush.endsAt && onEnd(), TICK_MS);
    return () => {
      clearInterval(timer);
      clearTimeout(pause.current);
    };
  }, []);
  if (!current) return <Awaited retry={state === 'failed' && advance} />;

  function onResult(solved: boolean): void {
    const next = afterAnswer(rush, current!, solved, Date.now());
    onChange({ rush: next });
    const goOn = isOver(next, Date.now()) ? onEnd : advance;
    pause.current = setTimeout(goOn, solved ? PAUSE_MS.right : PAUSE_MS.wrong);
  }
  const heading = {
    title: say('rush.score', { score: rush.score }),
    detail: <small>{say('rush.lives', { count: RUSH_LIVES - rush.missed.length })}</small>,
    figure: <Countdown endsAt={rush.endsAt} />,
  };
  return <Puzzle question={current} {...{ heading, onResult }} />;
}

function Countdown({ endsAt }: { endsAt: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(Math.ceil((endsAt - Date.now()) / 1000), 0);
  const [left, setLeft] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  return (
    <div class="learn-figure" role="timer">
      <b>{say('rush.clock', { minutes: Math.floor(left / 60), seconds: left % 60 })}</b>
    </div>
  );
}
