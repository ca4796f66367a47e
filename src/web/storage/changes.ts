import { signal, type ReadonlySignal } from '@preact/signals';

const otherTabs = new BroadcastChannel('surefoot');
const count = signal(0);
otherTabs.onmessage = () => count.value++;

/** Goes up whenever any tab changes the history, the players or the shelf. */
export const changes: ReadonlySignal<number> = count;

export function noteChange(): void {
  count.value = count.peek() + 1;
  otherTabs.postMessage('changed');
}

let asked = false;

/** Asks the browser not to evict the data. Some show a prompt, so this waits until there is any. */
export function askToKeep(): void {
  if (asked || !isSecureContext) return;
  asked = true;
  navigator.storage.persist().catch(() => undefined);
}
