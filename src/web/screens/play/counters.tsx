import type { JSX } from 'preact';
import { isMove } from '../../../core/record.ts';
import { formatCount, formatRate } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Figures } from '../../ui/figures.tsx';

/** Figures that the player could count for themselves, and so no aid. They follow each move. */
export function Counters(): JSX.Element {
  const { log, timeMs, position, minesLeft } = usePlay().controller.session.game;
  const clicks = log.filter(isMove).length;
  const rate = timeMs > 0 ? (clicks * 1000) / timeMs : undefined;
  return (
    <section class="counters card" aria-label={say('counters.name')}>
      <Figures
        figures={[
          { name: say('metric.clicks'), value: formatCount(clicks) },
          { name: say('counters.rate'), value: formatRate(rate) },
          { name: say('counters.flags'), value: formatCount(position.mines - minesLeft) },
        ]}
      />
    </section>
  );
}
