import type { ComponentChildren, JSX } from 'preact';
import type { Recording } from '../../../core/record.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';

/** What a win and a loss are given, to place among their own parts. */
export interface OutcomeProps {
  recording: Recording;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** What happened, in a word, over the one thing that the result leads with. */
export function Headline({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const { ranked, log } = usePlay().controller.session.game;
  const wasPaused = log.some(({ kind }) => kind === 'pause');
  return (
    <div class="outcome">
      <div class="row">
        <h2>{title}</h2>
        {!ranked && <span class="badge">{say('result.practice')}</span>}
        {ranked && wasPaused && <span class="badge">{say('result.paused')}</span>}
      </div>
      {children}
    </div>
  );
}
