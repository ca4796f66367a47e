import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../platform/language.ts';
import { PLAY } from '../platform/route.ts';
import { useUi } from './context.ts';
import { IconButton } from './icon.tsx';
import './screen.css';

interface ScreenProps {
  title: string;
  /** `full` is for a screen with a board on it. */
  size?: 'wide' | 'full';
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** The frame of a place that has an address. It takes the focus on arrival, as a new page would. */
export function Screen({ title, size, onKeyDown, children }: ScreenProps): JSX.Element {
  const { navigate } = useUi();
  const element = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>('.screen-body')?.focus(), []);
  return (
    <main
      ref={element}
      class={`screen card ${size ?? ''}`}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
    >
      <div class="screen-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={say('action.close')} onClick={() => navigate(PLAY)} />
      </div>
      <div class="screen-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
    </main>
  );
}
