import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Caption } from '../../../explain/caption.ts';
import type { Board } from '../../board/board.ts';
import { say } from '../../platform/language.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Remark } from '../../widgets/proof/remark.tsx';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { COURSE } from './routes.ts';
import './bench.css';

/** What stands over the board: where the player is, and how it is going. */
export interface Heading {
  readonly title: string;
  readonly detail?: ComponentChildren;
  /** The one figure, such as the rating. */
  readonly figure?: ComponentChildren;
}

/** The way on from a board that is finished with. */
export interface Onward {
  readonly label: string;
  readonly run: () => void;
}

interface BenchProps {
  heading: Heading;
  board: Board;
  tone?: 'good' | 'bad';
  /** Where the keyboard is needed next. It moves there when this, or the subject, changes. */
  focus: 'board' | 'onward';
  subject: unknown;
  about?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every board in Learn. */
export function Bench(props: BenchProps): JSX.Element {
  const { heading, board, tone, focus, subject, about, children } = props;
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (focus === 'board') board.focus();
    else note.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, [focus, subject]);
  const lead = (
    <div class="learn-lead">
      <Link to={COURSE} class="button quiet icon-button" aria-label={say('learn.back')}>
        <Icon name="close" />
      </Link>
      <div>
        <h3>{heading.title}</h3>
        {heading.detail}
      </div>
      {heading.figure}
    </div>
  );
  return (
    <Workbench
      title={say('place.learn')}
      {...{ lead, board, about }}
      note={
        <div ref={note} class="learn-note" data-tone={tone}>
          {children}
        </div>
      }
    />
  );
}

interface NoteProps {
  remark: Caption;
  board: Board;
  onward?: Onward | false;
  /** Lesser buttons. They keep clear of where `onward` was, so a double tap presses none. */
  children?: ComponentChildren;
}

export function Note({ remark, board, onward, children }: NoteProps): JSX.Element {
  return (
    <>
      <p>
        <Remark caption={remark} board={board} />
      </p>
      <div class="row">
        {children}
        {onward && (
          <button type="button" class="primary" onClick={onward.run}>
            {onward.label}
          </button>
        )}
      </div>
    </>
  );
}
