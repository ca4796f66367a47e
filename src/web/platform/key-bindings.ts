import { say } from './language.ts';

/** The keys that a player may change, named as `keyOf` names them. */
export const DEFAULT_KEYS = {
  open: ' ',
  flag: 'f',
  next: 'j',
  describe: 'd',
  pause: 'p',
  restart: 'n',
  hint: 'h',
  odds: 'o',
  undo: 'u',
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyBindings = Readonly<Record<KeyAction, string>>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** These work whatever else is bound. */
const FIXED_KEYS: Partial<Record<string, KeyAction>> = { enter: 'open', f2: 'restart' };

export const ZOOM_KEYS: Partial<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };
export const RESET_ZOOM_KEY = '0';

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** A letter of a non-Latin layout goes by its place, so that F is F on a Cyrillic keyboard too. */
export function keyOf({ key, code }: Keystroke): string {
  const foreign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) && code.startsWith('Key');
  return (foreign ? code.slice(3) : key).toLowerCase();
}

/** Keys with these modifiers belong to the browser. */
export function isPlain(event: Keystroke): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

export function actionOf(event: Keystroke, bindings: KeyBindings): KeyAction | undefined {
  const key = keyOf(event);
  if (!isPlain(event)) return key === 'z' && !event.altKey ? 'undo' : undefined;
  return FIXED_KEYS[key] ?? KEY_ACTIONS.find((action) => bindings[action] === key);
}

export function keyName(key: string): string {
  return key === ' ' ? say('key.space') : key.toUpperCase();
}

/** The key to show beside a command. F2 is the one that players of other programs know. */
export function shortcutOf(action: KeyAction, bindings: KeyBindings): string {
  return action === 'restart' ? 'F2' : keyName(bindings[action]);
}
