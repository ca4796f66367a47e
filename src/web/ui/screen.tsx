import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../platform/language.ts';
import './screen.css';

interface ScreenProps {
  title: string;
  /** `full` is for a screen with a board on it, which fills the window. */
  size?: 'wide' | 'full';
  /** What goes beside the title, such as the screen's pages. */
  tools?: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** The frame of a place that has an address. Its title takes the focus, as on a new page. */
export function Screen({ title, size, tools, onKeyDown, children }: ScreenProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    heading.current?.focus();
    document.title = say('app.screenTitle', { title });
    return () => void (document.title = say('app.title'));
  }, [title]);
  return (
    <main class={`screen ${size ?? ''}`} aria-labelledby={titleId} onKeyDown={onKeyDown}>
      <div class="screen-title">
        <h2 ref={heading} id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {tools}
      </div>
      <div class="screen-body">{children}</div>
    </main>
  );
}
