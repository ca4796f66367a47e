import { computed } from '@preact/signals';
import type { BoardOptions } from '../board/scene.ts';
import { look } from './look.ts';
import { device, settings } from './settings.ts';

/** The settings, as any board takes them. */
export const boardOptions = computed((): BoardOptions => ({
  ...settings.value,
  look: look.value,
  device: device.value,
  flagMode: false,
}));

/** For a board that is looked at as a whole. Its rows and columns are always the game's own. */
export const wholeBoardOptions = computed((): BoardOptions => ({
  ...boardOptions.value,
  fit: true,
  upright: false,
}));
