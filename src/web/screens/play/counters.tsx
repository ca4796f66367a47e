import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { finalLayout } from '../../../core/game-state.ts';
import { countSolved } from '../../../core/metrics.ts';
import { hasAid, isMove } from '../../../core/record.ts';
import { surveyLayout, type Survey } from '../../../core/survey.ts';
import { formatCount, formatRate, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { withConsent } from '../../session/consent.tsx';
import { disclose } from '../../session/disclosure.tsx';
import { usePlay } from '../../session/play-area.ts';
import { Figures, type Figure } from '../../ui/figures.tsx';
import './counters.css';

/** They follow each move. */
export function Counters(): JSX.Element {
  // Left on, the aid would make every new game practice.
  return <GameCounters key={usePlay().controller.session.game.header.id} />;
}

function GameCounters(): JSX.Element {
  const play = usePlay();
  const { log, timeMs, position, minesLeft } = play.controller.session.game;
  const isAided = useSignal(useMemo(() => hasAid(log, 'counters'), []));
  const fromLayout = useLayoutCounters(isAided.value);
  const clicks = log.filter(isMove).length;
  const rate = timeMs > 0 ? (clicks * 1000) / timeMs : undefined;

  function toggleAid(): void {
    if (isAided.value) {
      isAided.value = false;
      play.board.focus();
      return;
    }
    withConsent(play, { title: 'counters.aid', action: 'counters.show' }, () => {
      isAided.value = true;
      play.board.focus();
    });
  }

  return (
    <section class="counters card" aria-label={say('counters.name')}>
      <Figures
        figures={[
          // The player could count these for themselves, so they are no aid.
          { name: say('metric.clicks'), value: formatCount(clicks) },
          { name: say('metric.clicksPerSecond'), value: formatRate(rate) },
          { name: say('counters.flags'), value: formatCount(position.mines - minesLeft) },
          ...fromLayout,
        ]}
      />
      <button type="button" class="link" onClick={toggleAid}>
        {say(isAided.value ? 'counters.hide' : 'counters.show')}
      </button>
    </section>
  );
}

/** The figures that tell of the mines. They wait until the stored game has become practice. */
function useLayoutCounters(isOn: boolean): Figure[] {
  const play = usePlay();
  const { dealt, position, opened, timeMs, header, cellsUndone } = play.controller.session.game;
  const survey = useSignal<Survey | undefined>(undefined);
  useEffect(() => {
    if (!isOn || !dealt) return;
    void disclose(play, 'counters').then((recording) => {
      const layout = recording && finalLayout(recording.record);
      survey.value = layout && surveyLayout(layout);
    });
    // Under a guess rule, any reveal or undo may have moved mines.
  }, [isOn, dealt, header.guesses && opened + cellsUndone]);
  const known = isOn ? survey.value : undefined;
  const solved = useMemo(() => known && countSolved(known, position), [known, opened]) ?? 0;
  if (!isOn) return [];
  const estimateMs = known && solved > 0 && timeMs > 0 ? (timeMs * known.bbbv) / solved : undefined;
  return [
    {
      name: say('counters.bbbvLeft'),
      value: known ? formatCount(known.bbbv - solved) : say('metric.unknown'),
    },
    { name: say('counters.estimate'), value: formatTime(estimateMs, 1) },
  ];
}
