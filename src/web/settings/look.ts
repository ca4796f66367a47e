import { computed, effect } from '@preact/signals';
import { classicLook } from '../board/looks/classic.ts';
import type { Look } from '../board/looks/look.ts';
import { modernLook } from '../board/looks/modern.ts';
import { DARK, LIGHT, systemPalette } from '../board/looks/palettes.ts';
import { mediaQuery } from '../ui/dom.ts';
import { settings } from './settings.ts';

const isDark = mediaQuery('(prefers-color-scheme: dark)');
const hasForcedColours = mediaQuery('(forced-colors: active)');

/** Forced colours leave no room for Classic's greys. */
export const isClassic = computed(
  () => settings.value.look === 'classic' && !hasForcedColours.value,
);

/** How cells are drawn, given the setting and the system's colours. */
export const look = computed((): Look => {
  const palette = isDark.value ? DARK : LIGHT;
  if (isClassic.value) return classicLook;
  return modernLook(hasForcedColours.value ? systemPalette(resolveColour) : palette);
});

effect(() => {
  document.documentElement.dataset.look = isClassic.value ? 'classic' : 'modern';
});

function resolveColour(name: string): string {
  const probe = document.createElement('span');
  Object.assign(probe.style, { forcedColorAdjust: 'none', color: name });
  document.body.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
