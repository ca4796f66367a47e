import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Device } from '../board/sizing.ts';
import { readSettings, writeSettings } from '../storage/settings.ts';
import { reportTrouble } from '../storage/trouble.ts';
import { mediaQuery } from '../ui/dom.ts';
import { parseSettings, type Settings } from './schema.ts';

const current = signal(parseSettings({}));
const hasTouchScreen = mediaQuery('(pointer: coarse)');

export const settings: ReadonlySignal<Settings> = current;

/** The Device setting, with Automatic decided. */
export const device = computed((): Device => {
  const chosen = current.value.device;
  if (chosen !== 'automatic') return chosen;
  return hasTouchScreen.value ? 'touch' : 'mouse';
});

export async function loadSettings(): Promise<void> {
  current.value = parseSettings(await readSettings().catch(() => ({})));
}

export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.value, ...changes };
  writeSettings(changes).catch(reportTrouble);
}
