import type { JSX } from 'preact';
import { keyName } from '../board/input/key-bindings.ts';
import { settings } from '../settings/settings.ts';
import { Icon } from '../ui/icon.tsx';
import { askForHint, canAid, canUndo, toggleOdds, undo } from './commands.ts';
import { wantsOdds } from './state.ts';

export function AidButtons(): JSX.Element {
  return (
    <>
      <AidButton aid="hint" label="Hint" enabled={canAid.value} run={askForHint} />
      <AidButton
        aid="odds"
        label="Odds"
        enabled={canAid.value}
        pressed={wantsOdds.value}
        run={toggleOdds}
      />
      <AidButton aid="undo" label="Undo" enabled={canUndo.value} run={undo} />
    </>
  );
}

interface AidButtonProps {
  aid: 'hint' | 'odds' | 'undo';
  label: string;
  enabled: boolean;
  pressed?: boolean;
  run: () => void;
}

function AidButton({ aid, label, enabled, pressed, run }: AidButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`aid ${aid}-button`}
      title={`${label} (${keyName(settings.value.keys[aid])})`}
      aria-label={label}
      aria-pressed={pressed}
      disabled={!enabled}
      onClick={run}
    >
      <Icon name={aid} />
      <span>{label}</span>
    </button>
  );
}
