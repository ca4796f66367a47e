import type { JSX } from 'preact';
import { useCommands } from '../ui/commands.ts';

export function BackUpFirst(): JSX.Element {
  return (
    <button type="button" onClick={useCommands().backup.run}>
      Back up first
    </button>
  );
}
