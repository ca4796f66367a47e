import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Cell } from '../../../core/grid.ts';
import type { Position } from '../../../core/position.ts';
import { withFlagsOf, type Step } from '../../../explain/step.ts';
import type { NamedStep } from '../../../patterns/named-steps.ts';
import type { Board } from '../../board/board.ts';
import type { Overlay } from '../../board/overlay.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { direction, say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { LessonLink } from '../theme-links.tsx';
import { Remark, spokenOn } from './remark.tsx';
import './stepper.css';

/** Of each kind of mark, this many cells are scrolled to. */
const MOST_SHOWN = 12;

/** A place in a row of steps. */
interface Stepping {
  readonly position: Position;
  readonly steps: readonly NamedStep[];
  readonly index: number;
  readonly onStep: (index: number) => void;
}

/**
 * Keeps the place in a row of steps, and gives the overlay for the board to draw. It goes back to
 * the first step when `subject` changes, but not when more steps arrive.
 */
export function useStepping(
  position: Position,
  steps: readonly NamedStep[],
  subject: unknown,
): Stepping & { readonly overlays: readonly Overlay[] } {
  const [place, setPlace] = useState({ subject, index: 0 });
  const index = place.subject === subject && place.index < steps.length ? place.index : 0;
  const step = steps[index];
  const overlays = useMemo(() => (step ? [stepOverlay(position, step)] : []), [position, step]);
  return { position, steps, index, onStep: (next) => setPlace({ subject, index: next }), overlays };
}

interface StepperProps extends Stepping {
  /** It is scrolled to each step's cells. */
  board: Board;
  /**
   * Whether the player has asked for these steps. If so, the first one too is announced and scrolled
   * to, and the cursor follows them. Otherwise nothing moves until the player takes a step.
   */
  asked?: boolean;
  /** What follows the last step, in the place of Next. */
  finish?: { readonly label: string; readonly run: () => void };
}

/** One step's caption, with the way to the others. Arrow keys, Home and End step too. */
export function Stepper({
  position,
  steps,
  index,
  onStep,
  board,
  asked,
  finish,
}: StepperProps): JSX.Element | null {
  const { announce } = useUi();
  const captions = steps.map((step) => withFlagsOf(position, step));
  const current = captions[index];

  function present(step: Step): void {
    const cells = cellsToShow(step);
    board.bringIntoView(cells);
    if (asked && cells.length > 0) board.pointAt(cells[0]!);
    announce(spokenOn(board, step));
  }

  // After the layout, in which the board may have made room for this.
  useEffect(() => {
    if (asked && current) present(current);
  }, [steps, index]);
  if (!current) return null;

  function go(to: number): void {
    const next = captions[to];
    if (!next) return;
    onStep(to);
    if (!asked) present(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const right = direction() === 'rtl' ? -1 : 1;
    const places = {
      ArrowRight: index + right,
      ArrowLeft: index - right,
      Home: 0,
      End: steps.length - 1,
    };
    if (!(event.key in places) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(places[event.key as keyof typeof places]);
  }

  const theme = steps.find((step) => step.theme)?.theme;
  const isLast = index === steps.length - 1;
  return (
    <div class="stepper" role="group" aria-label={say('stepper.name')} onKeyDown={onKeyDown}>
      <div class="captions">
        {captions.map((caption, at) => (
          <p aria-current={at === index && 'step'}>
            <Remark caption={caption} board={board} />
          </p>
        ))}
      </div>
      {(steps.length > 1 || finish) && (
        // Not `disabled`, which would drop the focus on reaching an end.
        <div class="step-controls">
          <button type="button" aria-disabled={index === 0} onClick={() => go(index - 1)}>
            {say('stepper.back')}
          </button>
          <div class="place">
            {theme && <LessonLink theme={theme} />}
            <span
              class="dots"
              role="img"
              aria-label={say('stepper.place', { step: index + 1, steps: steps.length })}
            >
              {steps.map((_, at) => (
                <i class={at === index ? 'current' : at < index ? 'done' : undefined} />
              ))}
            </span>
          </div>
          <button
            type="button"
            class={isLast && !finish ? undefined : 'primary'}
            aria-disabled={isLast && !finish}
            onClick={() => (isLast ? finish?.run() : go(index + 1))}
          >
            {isLast && finish ? finish.label : say('stepper.next')}
          </button>
        </div>
      )}
    </div>
  );
}

/** A step's cells, the most telling first. A wide group is shown only as far as there is room. */
export function cellsToShow({ marks }: Step): Cell[] {
  const { safe, best, safer, supposedMines, supposedSafe, broken, number, other, numbers } = marks;
  const claims = [safe, safer, best, supposedMines, supposedSafe, broken, marks.wrong];
  const rest = [number, other, numbers, marks.mines, marks.a, marks.move, marks.b];
  return [...claims, ...rest].flatMap((cells) => cells?.slice(0, MOST_SHOWN) ?? []);
}
