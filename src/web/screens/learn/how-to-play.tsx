import type { ComponentChildren, JSX } from 'preact';
import { Screen } from '../../ui/screen.tsx';
import { gesturesOf } from '../../widgets/gestures.ts';
import { LessonBoard } from './lesson-board.tsx';
import { LESSONS } from './lessons.ts';
import { Picture } from './picture.tsx';
import { useData } from '../../data/data.ts';
import './help.css';

export function HowToPlay(): JSX.Element {
  const { settings, device } = useData();
  const { open, flag, chord, move } = gesturesOf(device.value, settings.value.clickChords);
  return (
    <Screen title="How to play">
      <div class="stack">
        <p>Mines are hidden under the cells. Open every cell that has none, and you win.</p>
        <Rule title="Read the numbers" rows="*10 121 01*" description="A 2 that touches two mines">
          <b>{open}</b> a cell to open it. The first is always safe. A number counts the mines in
          the eight cells around it.
        </Rule>
        <Rule
          title="Flag the mines"
          rows="000 011 01F"
          description="A flag in a corner, beside three 1s"
        >
          The middle 1 touches only one covered cell, so that is its mine. <b>{flag}</b> to plant a
          flag there. Flags are optional.
        </Rule>
        <Rule
          title="Chord"
          rows="#1F #1# ###"
          description="A 1 with its flag and six more covered cells"
        >
          The middle 1 has its flag, so its other neighbours are safe. <b>{chord}</b> to open them
          all. If the flag is wrong, you lose.
          {device.value === 'mouse' && ' Both buttons, the middle one and Shift+click chord too.'}
        </Rule>
        <h3>Try it</h3>
        {LESSONS.map((lesson) => (
          <LessonBoard key={lesson.title} lesson={lesson} chord={chord} />
        ))}
        <h3>When you are stuck</h3>
        <p>
          <b>Hint</b> shows a safe cell and its proof, a step at a time. An ordinary board can end
          in a guess; a <b>no-guess game</b>, in the Think menu, never does.
        </p>
        <h3>Large boards</h3>
        <p>{move}</p>
        <h3>The result</h3>
        <p>
          <b>3BV</b> is the fewest left clicks that clear the board, and <b>3BV/s</b> is your speed.{' '}
          <b>Efficiency</b> is 3BV for each click that you made; chords can take it past 100%.
        </p>
      </div>
    </Screen>
  );
}

interface RuleProps {
  title: string;
  rows: string;
  description: string;
  children: ComponentChildren;
}

function Rule({ title, children, ...picture }: RuleProps): JSX.Element {
  return (
    <div class="rule">
      <Picture {...picture} />
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
    </div>
  );
}
