import type { MessageId } from '../../../messages/message.ts';
import {
  isPlain,
  KEY_ACTIONS,
  keyOf,
  RESET_ZOOM_KEY,
  ZOOM_KEYS,
  type KeyAction,
  type KeyBindings,
  type Keystroke,
} from '../../platform/key-bindings.ts';

const KEYS_WITH_JOBS = /^(enter|f2|home|end|page.*|arrow.*)$/;

/** Why a key cannot be bound, if it cannot. */
export function refusalOf(keystroke: Keystroke): MessageId | undefined {
  const key = keyOf(keystroke);
  if (!isPlain(keystroke)) return 'keys.refused.modifier';
  if (key in ZOOM_KEYS || key === RESET_ZOOM_KEY) return 'keys.refused.zoom';
  if (KEYS_WITH_JOBS.test(key)) return 'keys.refused.fixed';
  return key.length === 1 ? undefined : 'keys.refused.unusable';
}

/** An action that had the key is `displaced` to the other's old one, so that none is left without. */
export function rebind(
  before: KeyBindings,
  action: KeyAction,
  key: string,
): { bindings: KeyBindings; displaced?: KeyAction } {
  const displaced = KEY_ACTIONS.find((other) => other !== action && before[other] === key);
  const swap = displaced && { [displaced]: before[action] };
  return { bindings: { ...before, ...swap, [action]: key }, displaced };
}
