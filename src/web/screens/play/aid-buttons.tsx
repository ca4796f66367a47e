import type { JSX } from 'preact';
import { useData } from '../../data/data.ts';
import { keyName } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { canRun, useCommands } from '../../ui/commands.ts';
import { Icon } from '../../ui/icon.tsx';

const LABELS = { hint: 'command.hint', odds: 'command.odds', undo: 'command.undo' } as const;

export function AidButtons(): JSX.Element {
  const { aids } = usePlay();
  return (
    <>
      <AidButton aid="hint" />
      <AidButton aid="odds" pressed={aids.odds.value !== undefined} />
      <AidButton aid="undo" />
    </>
  );
}

function AidButton({ aid, pressed }: { aid: keyof typeof LABELS; pressed?: boolean }): JSX.Element {
  const command = useCommands()[aid];
  const { keys } = useData().settings.value;
  const label = say(LABELS[aid]);
  return (
    <button
      type="button"
      class={'aid'}
      title={say('hud.withKey', { command: label, key: keyName(keys[aid]) })}
      aria-label={label}
      aria-pressed={pressed}
      disabled={!canRun(command)}
      onClick={command.run}
    >
      <Icon name={aid} />
      <span>{label}</span>
    </button>
  );
}
