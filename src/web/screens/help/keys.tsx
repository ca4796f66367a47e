import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MessageId, Values } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import {
  DEFAULT_KEYS,
  KEY_ACTIONS,
  keyName,
  keyOf,
  type KeyAction,
  type KeyBindings,
} from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { labelOf, useCommands } from '../../ui/commands.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Say } from '../../ui/say.tsx';
import { rebind, refusalOf } from './rebinding.ts';
import './keys.css';

/** The keys of the board itself. The others are those of commands. */
const BOARD_ACTIONS: Partial<Record<KeyAction, MessageId>> = {
  open: 'keys.open',
  flag: 'keys.flag',
  next: 'keys.next',
  describe: 'keys.describe',
};

const FIXED: readonly MessageId[] = [
  'keys.fixed.open',
  'keys.fixed.restart',
  'keys.fixed.undo',
  'keys.fixed.move',
  'keys.fixed.edge',
  'keys.fixed.columns',
  'keys.fixed.rows',
  'keys.fixed.previous',
  'keys.fixed.zoom',
];

/** Pressed on the way to another key, or to leave the button. */
const PASSING_KEYS = ['Shift', 'AltGraph', 'CapsLock', 'Tab'];

/** Why a key was refused, or what taking it did to another action. */
interface Remark {
  readonly id: MessageId;
  readonly values: Values;
  /** The keys to go back to. */
  readonly before?: KeyBindings;
}

export function Keys(): JSX.Element {
  const hasKeyboard = useHasKeyboard();
  return (
    <Dialog title={say('keys.title')}>
      {hasKeyboard ? <KeyList /> : <p>{say('keys.noKeyboard')}</p>}
    </Dialog>
  );
}

/** No browser tells. A mouse implies one, and a pressed key proves it. */
function useHasKeyboard(): boolean {
  const hasKeyboard = useSignal(!matchMedia('(hover: none)').matches);
  useLayoutEffect(() => {
    const notice = (): void => void (hasKeyboard.value = true);
    addEventListener('keydown', notice);
    return () => removeEventListener('keydown', notice);
  }, []);
  return hasKeyboard.value;
}

function KeyList(): JSX.Element {
  const { settings, changeSettings } = useData();
  const next = keyName(settings.value.keys.next);
  return (
    <div class="keys stack">
      <p>{say('keys.how')}</p>
      <ul>
        {KEY_ACTIONS.map((action) => (
          <Binding key={action} action={action} />
        ))}
      </ul>
      <div class="row end">
        <button type="button" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
          {say('keys.restore')}
        </button>
      </div>
      <h3>{say('keys.fixed')}</h3>
      <ul>
        {FIXED.map((id) => (
          <li key={id}>
            <Say id={id} values={{ next }} tags={{ kbd: (keys) => <kbd>{keys}</kbd> }} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Binding({ action }: { action: KeyAction }): JSX.Element {
  const commands = Object.values(useCommands());
  const { settings, changeSettings } = useData();
  const { keys } = settings.value;
  const listening = useSignal(false);
  const latest = useSignal<{ remark?: Remark; keys: KeyBindings }>({ keys });
  // A remark is true only of the keys as they were when it was made.
  const remark = latest.value.keys === keys ? latest.value.remark : undefined;
  const nameOf = (named: KeyAction): string =>
    say(BOARD_ACTIONS[named] ?? labelOf(commands.find(({ key }) => key === named)!));

  function take(key: string): void {
    const { bindings, displaced } = rebind(keys, action, key);
    const swap: Remark | undefined = displaced && {
      id: 'keys.swapped',
      values: { action: nameOf(displaced), key: keyName(key), other: keyName(keys[action]) },
      before: keys,
    };
    changeSettings({ keys: bindings });
    latest.value = { remark: swap, keys: bindings };
    listening.value = false;
  }

  function stopListening(): void {
    if (listening.value) latest.value = { keys };
    listening.value = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening.value || PASSING_KEYS.includes(event.key)) return;
    event.preventDefault();
    if (event.repeat) return;
    const [key, refusal] = [keyOf(event), refusalOf(event)];
    if (key === 'escape') stopListening();
    else if (refusal) latest.value = { remark: { id: refusal, values: { key } }, keys };
    else take(key);
  }

  const text = listening.value ? say('keys.listening') : keyName(keys[action]);
  return (
    <li>
      {nameOf(action)}
      <button
        type="button"
        aria-label={say('keys.button', { key: text, action: nameOf(action) })}
        aria-pressed={listening.value}
        onClick={() => (listening.value = true)}
        onBlur={stopListening}
        onKeyDown={onKeyDown}
      >
        {text}
      </button>
      <div class="key-remark" aria-live="polite">
        {remark && (
          <p>
            <Say id={remark.id} values={remark.values} />
            {remark.before && (
              <button
                type="button"
                class="link"
                onClick={() => changeSettings({ keys: remark.before })}
              >
                {say('keys.undo')}
              </button>
            )}
          </p>
        )}
      </div>
    </li>
  );
}
