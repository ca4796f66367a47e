import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import './term.css';

const MARGIN = 8;

/** A word whose meaning waits behind it, for a hover, the focus or a tap. */
export function Term({
  meaning,
  children,
}: {
  meaning: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const tip = useRef<HTMLElement>(null);

  function show({ currentTarget }: Event): void {
    const element = tip.current!;
    element.togglePopover(true);
    const word = (currentTarget as Element).getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = Math.max(Math.min(word.left, innerWidth - width - MARGIN), MARGIN);
    const top = word.top > height + MARGIN ? word.top - height - MARGIN / 2 : word.bottom;
    Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  }
  const hide = (): unknown => tip.current?.togglePopover(false);

  return (
    <>
      <button
        type="button"
        class="term"
        aria-describedby={id}
        onClick={show}
        onFocus={show}
        onMouseEnter={show}
        onBlur={hide}
        onMouseLeave={hide}
      >
        {children}
      </button>
      <span ref={tip} id={id} class="meaning" role="tooltip" popover="auto">
        {meaning}
      </span>
    </>
  );
}
