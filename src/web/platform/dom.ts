import { signal, type ReadonlySignal } from '@preact/signals';

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

/** Whether a key was meant for a dialog, a menu or a field, and so not for the game. */
export function isOwnedElsewhere({ target }: Event): boolean {
  const owners = '[role=menu], textarea, select, input:not([type=radio], [type=checkbox])';
  return (
    topDialog() !== undefined || (target instanceof Element && target.closest(owners) !== null)
  );
}

/** Follows the query until `stop`, or for as long as the page lives. */
export function mediaQuery(query: string, stop?: AbortSignal): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches), { signal: stop });
  return matches;
}
