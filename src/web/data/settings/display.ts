import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Look } from '../../board/looks/look.ts';
import { modernLook } from '../../board/looks/modern.ts';
import { DARK, LIGHT, systemPalette } from '../../board/looks/palettes.ts';
import type { BoardOptions } from '../../board/scene.ts';
import type { Device } from '../../board/sizing.ts';
import { mediaQuery } from '../../platform/dom.ts';
import type { Settings } from './schema.ts';

/** What the settings come to on this screen. */
export interface Display {
  /** The Device setting, with Automatic decided. */
  readonly device: ReadonlySignal<Device>;
  /** The page's colours. Whatever draws with them on a canvas must follow this. */
  readonly palette: ReadonlySignal<'light' | 'dark' | 'classic'>;
  readonly isClassic: ReadonlySignal<boolean>;
  /** How cells are drawn. */
  readonly look: ReadonlySignal<Look>;
  /** Fetches the Classic look, if the settings ask for it. Until it comes, the modern one stands in. */
  readonly loadLook: () => Promise<void>;
  readonly boardOptions: ReadonlySignal<BoardOptions>;
  /** For a board that is looked at as a whole. It is turned as it would be in play. */
  readonly wholeBoardOptions: ReadonlySignal<BoardOptions>;
}

export function createDisplay(settings: ReadonlySignal<Settings>): Display {
  const hasTouchScreen = mediaQuery('(pointer: coarse)');
  const prefersDark = mediaQuery('(prefers-color-scheme: dark)');
  const hasForcedColours = mediaQuery('(forced-colors: active)');

  const device = computed((): Device => {
    const chosen = settings.value.device;
    if (chosen !== 'automatic') return chosen;
    return hasTouchScreen.value ? 'touch' : 'mouse';
  });
  // Forced colours leave no room for Classic's greys.
  const isClassic = computed(() => settings.value.look === 'classic' && !hasForcedColours.value);
  const palette = computed(() => {
    const { theme } = settings.value;
    if (isClassic.value) return 'classic';
    if (theme !== 'system') return theme;
    return prefersDark.value ? 'dark' : 'light';
  });
  const classicLook = signal<Look | undefined>(undefined);
  async function loadLook(): Promise<void> {
    if (!isClassic.value) return;
    const loaded = await import('../../board/looks/classic.ts').catch(() => undefined);
    classicLook.value = loaded?.classicLook;
  }
  const look = computed((): Look => {
    const colours = palette.value === 'dark' ? DARK : LIGHT;
    if (isClassic.value && classicLook.value) return classicLook.value;
    return modernLook(hasForcedColours.value ? systemPalette(resolveColour) : colours);
  });
  const boardOptions = computed((): BoardOptions => ({
    ...settings.value,
    look: look.value,
    device: device.value,
    flagMode: false,
  }));
  const wholeBoardOptions = computed((): BoardOptions => ({
    ...boardOptions.value,
    fit: true,
  }));
  return { device, palette, isClassic, look, loadLook, boardOptions, wholeBoardOptions };
}

function resolveColour(name: string): string {
  const probe = document.createElement('span');
  Object.assign(probe.style, { forcedColorAdjust: 'none', color: name });
  document.body.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
