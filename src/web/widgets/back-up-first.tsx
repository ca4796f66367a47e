import type { JSX } from 'preact';
import { say } from '../platform/language.ts';
import { useCommands } from '../ui/commands.ts';

export function BackUpFirst(): JSX.Element {
  return (
    <button type="button" onClick={useCommands().backup.run}>
      {say('backup.first')}
    </button>
  );
}
