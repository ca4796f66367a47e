import type { JSX } from 'preact';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { Screen } from '../../ui/screen.tsx';
import { LessonBoard } from './lesson-board.tsx';
import { LESSONS } from './lessons.ts';
import './rules.css';

const CONTROLS: readonly (readonly [what: MessageId, how: MessageId])[] = [
  ['rules.open', 'rules.open.how'],
  ['rules.flag', 'rules.flag.how'],
  ['rules.chord', 'rules.chord.how'],
  ['rules.move', 'rules.move.how'],
  ['rules.stuck', 'rules.stuck.how'],
];

export function Rules({ tabs }: { tabs: JSX.Element }): JSX.Element {
  const { settings, device } = useData();
  // Only a mouse can do without a click that chords.
  const usesMiddle = device.value === 'mouse' && !settings.value.clickChords;
  const hand = { device: usesMiddle ? 'middle' : device.value };
  return (
    <Screen title={say('place.learn')} size="wide" tools={tabs}>
      <p class="aim">{say('rules.aim')}</p>
      <div class="lessons">
        {LESSONS.map((lesson) => (
          <LessonBoard key={lesson.title} lesson={lesson} hand={hand} />
        ))}
      </div>
      <dl class="card sheet rules">
        {CONTROLS.map(([what, how]) => (
          <div key={what}>
            <dt>{say(what)}</dt>
            <dd>{say(how, hand)}</dd>
          </div>
        ))}
      </dl>
    </Screen>
  );
}
