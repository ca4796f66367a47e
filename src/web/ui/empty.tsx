import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import './empty.css';

interface EmptyProps {
  icon: IconName;
  /** One line on how to fill the screen. */
  text: string;
  /** The button that does. */
  children?: ComponentChildren;
}

export function Empty({ icon, text, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <Icon name={icon} />
      <p>{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}
