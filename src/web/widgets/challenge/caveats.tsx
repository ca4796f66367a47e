import type { JSX } from 'preact';
import type { Caveat } from '../../../formats/challenge.ts';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import './challenge.css';

const NAMES: Record<Caveat, MessageId> = {
  aided: 'challenge.aided',
  seen: 'challenge.seen',
  forgiving: 'challenge.forgiving',
  paused: 'result.paused',
};

/** What a time should be read with. */
export function Caveats({ caveats }: { caveats: readonly Caveat[] }): JSX.Element | null {
  if (caveats.length === 0) return null;
  return (
    <ul class="caveats">
      {caveats.map((caveat) => (
        <li key={caveat} class="badge">
          {say(NAMES[caveat])}
        </li>
      ))}
    </ul>
  );
}
