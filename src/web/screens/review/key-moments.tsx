import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { chanceOf } from '../../../explain/chance.ts';
import { explainRematch } from '../../../review/opinion.ts';
import type { BotResult } from '../../../simulation/play.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Mark } from './mark.tsx';
import type { Playback } from './playback.ts';
import { verdictName, type KeyMoment } from './verdicts.ts';
import './key-moments.css';

/** Mistakes beyond these are reached by Next mistake. */
const MOST_LISTED = 200;

/** A card for each guess, mistake and long pause, which leads to it. */
export function KeyMoments({
  moments,
  playback,
  rematch,
}: {
  moments: readonly KeyMoment[];
  playback: Playback;
  /** How Surefoot fares on the board of a lost game. */
  rematch?: BotResult;
}): JSX.Element {
  const { index } = playback.replay;
  const list = useRef<HTMLUListElement>(null);
  const current = moments.findIndex(({ move }) => move.index === index);
  // Only the list scrolls. `scrollIntoView` would also take a phone away from the board.
  useLayoutEffect(() => {
    const box = list.current!;
    const card = box.children[current] as HTMLElement | undefined;
    if (!card) return;
    const least = card.offsetTop + card.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), card.offsetTop);
  }, [current, rematch]);

  const goTo = (moment?: KeyMoment) => (): void => {
    if (!moment) return;
    playback.windToBefore(moment.move.index);
    // On a phone the board is above the list, and by now out of view.
    list.current!.closest('.screen')!.scrollTo({ top: 0 });
  };
  const mistakes = useMemo(() => moments.filter(({ mark }) => mark === 'mistake'), [moments]);
  const previous = mistakes.findLast(({ move }) => move.index < index);
  const next = mistakes.find(({ move }) => move.index > index);
  const cards = useMemo(
    () => moments.slice(0, MOST_LISTED).map((moment) => <Card {...moment} />),
    [moments],
  );
  return (
    <section class="key-moments" aria-label={say('review.keyMoments')}>
      <header>
        <h3>{say('review.keyMoments')}</h3>
        {mistakes.length > 0 && (
          <div class="row" dir="ltr">
            <IconButton
              icon="back"
              label={say('review.previousMistake')}
              aria-disabled={!previous}
              onClick={goTo(previous)}
            />
            <IconButton
              icon="forward"
              label={say('review.nextMistake')}
              aria-disabled={!next}
              onClick={goTo(next)}
            />
          </div>
        )}
      </header>
      <ul ref={list}>
        {cards.map((card, at) => (
          <li>
            <button
              type="button"
              class="quiet"
              aria-current={at === current}
              onClick={goTo(moments[at])}
            >
              {card}
            </button>
          </li>
        ))}
      </ul>
      {rematch && <p>{say(explainRematch(rematch))}</p>}
    </section>
  );
}

function Card({ move, mark }: KeyMoment): JSX.Element {
  const name =
    mark === 'pause'
      ? say('review.pause', { time: formatTime(move.pauseMs, 1) })
      : say(verdictName(move));
  return (
    <>
      <Mark kind={mark} />
      <span>{name}</span>
      {move.undone && <span class="badge">{say('review.undone')}</span>}
      {move.hitMine && <span class="badge bad">{say('review.hitMine')}</span>}
      <small>{move.risk ? say('review.risk', { risk: chanceOf(move.risk) }) : ''}</small>
      <small>{formatTime(move.timeMs, 1)}</small>
    </>
  );
}
