import type { JSX } from 'preact';
import { say } from '../platform/language.ts';
import { useUi } from './context.ts';
import { IconButton } from './icon.tsx';

export function Notice(): JSX.Element | null {
  const { notice, dismissNotice } = useUi();
  if (!notice.value) return null;
  const { text, isError, remedy } = notice.value;
  return (
    <div key={text} class={isError ? 'notice error' : 'notice'} role="alert">
      <p>{text}</p>
      {remedy && (
        <button type="button" onClick={remedy.run}>
          {say(remedy.label)}
        </button>
      )}
      <IconButton icon="close" label={say('action.dismiss')} onClick={dismissNotice} />
    </div>
  );
}
