import type { JSX } from 'preact';
import { printable } from '../../core/input-error.ts';
import { say } from '../platform/language.ts';
import '../ui/lists.css';

const MOST_LISTED = 100;

interface RefusalsProps {
  label: string;
  refused: readonly { name?: string; cause: string }[];
}

/** What an import could not take, and why. */
export function Refusals({ label, refused }: RefusalsProps): JSX.Element | null {
  if (refused.length === 0) return null;
  return (
    <ul class="items" aria-label={label}>
      {refused.slice(0, MOST_LISTED).map(({ name, cause }) => (
        <li>
          <p class="about">
            {name && <bdi>{printable(name)}</bdi>} <small>{cause}</small>
          </p>
        </li>
      ))}
      {refused.length > MOST_LISTED && (
        <li>{say('backup.more', { count: refused.length - MOST_LISTED })}</li>
      )}
    </ul>
  );
}
