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
} from '../board/input/key-bindings.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import './help.css';

const ACTIONS: Record<KeyAction, string> = {
  open: 'Open a cell, or chord a number (Enter too)',
  flag: 'Flag',
  next: 'Next unfinished number (with Shift, the one before)',
  describe: 'Describe the neighbours to a screen reader',
  pause: 'Pause or resume',
  restart: 'New game (F2 too)',
  hint: 'Hint, or its next step',
  odds: 'Show or hide the odds',
  undo: 'Undo (Ctrl+Z too)',
};

const FIXED = {
  Arrows: 'Move the cursor',
  'Home, End': 'First or last column',
  'Page Up, Page Down': 'First or last row',
  'Ctrl+Arrow': 'Jump to that edge',
  '+, -, 0': 'Zoom in, out, or back',
};

export function Keys(): JSX.Element {
  return (
    <Dialog title="Keys">
      <div class="stack">
        <p>The board is one Tab stop. To change a key, choose it and press another.</p>
        <dl class="keys">
          {KEY_ACTIONS.map((action) => (
            <div key={action}>
              <dt>{ACTIONS[action]}</dt>
              <dd>
                <KeyButton action={action} />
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

function KeyButton({ action }: { action: KeyAction }): JSX.Element {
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
      aria-label={`${text}: ${ACTIONS[action]}`}
      aria-pressed={listening.value}
      onClick={() => (listening.value = true)}
      onBlur={() => (listening.value = false)}
      onKeyDown={onKeyDown}
    >
      {text}
    </button>
  );
}
