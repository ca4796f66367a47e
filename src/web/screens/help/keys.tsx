import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  canBind,
  DEFAULT_KEYS,
  isPlain,
  KEY_ACTIONS,
  keyName,
  keyOf,
  rebind,
  type KeyAction,
} from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { labelOf, useCommands } from '../../ui/commands.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useData } from '../../data/data.ts';
import './keys.css';

/** The keys of the board itself. The others are those of commands. */
const BOARD_ACTIONS: Partial<Record<KeyAction, string>> = {
  open: 'Open a cell, or chord a number (Enter too)',
  flag: 'Flag',
  next: 'Next unfinished number (with Shift, the one before)',
  describe: 'Describe the neighbours to a screen reader',
};

const FIXED = {
  F2: 'New game',
  'Ctrl+Z': 'Undo',
  Arrows: 'Move the cursor',
  'Home, End': 'First or last column',
  'Page Up, Page Down': 'First or last row',
  'Ctrl+Arrow': 'Jump to that edge',
  '+, -, 0': 'Zoom in, out, or back',
};

export function Keys(): JSX.Element {
  const commands = Object.values(useCommands());
  const nameOf = (action: KeyAction): string =>
    BOARD_ACTIONS[action] ?? say(labelOf(commands.find(({ key }) => key === action)!));
  const { changeSettings } = useData();
  return (
    <Dialog title="Keys">
      <div class="stack">
        <p>The board is one Tab stop. To change a key, choose it and press another.</p>
        <dl class="keys">
          {KEY_ACTIONS.map((action) => (
            <div key={action}>
              <dt>{nameOf(action)}</dt>
              <dd>
                <KeyButton action={action} name={nameOf(action)} />
              </dd>
            </div>
          ))}
          {Object.entries(FIXED).map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{meaning}</dt>
              <dd>
                <kbd>{keys}</kbd>
              </dd>
            </div>
          ))}
        </dl>
        <div class="row end">
          <button type="button" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
            Restore the usual keys
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function KeyButton({ action, name }: { action: KeyAction; name: string }): JSX.Element {
  const { settings, changeSettings } = useData();
  const listening = useSignal(false);
  const { keys } = settings.value;

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyOf(event);
    const accepted = canBind(key) && isPlain(event);
    if (!listening.value || (!accepted && key !== 'escape')) return;
    event.preventDefault();
    if (accepted) changeSettings({ keys: rebind(keys, action, key) });
    listening.value = false;
  }

  const text = listening.value ? 'Press a key' : keyName(keys[action]);
  return (
    <button
      type="button"
      aria-label={`${text}: ${name}`}
      aria-pressed={listening.value}
      onClick={() => (listening.value = true)}
      onBlur={() => (listening.value = false)}
      onKeyDown={onKeyDown}
    >
      {text}
    </button>
  );
}
