/** Overlays bring their own ground, so that they read the same on every look. */
export const COLOURS = {
  paper: '#ffffff',
  ink: '#15181d',
  safe: '#12803a',
  mine: '#c81e25',
  /** For the many proved mines among the odds, which should not draw the eye. */
  settled: '#566274',
  number: '#e08600',
  leftPress: '#1b58c9',
  area: '#ffcf2470',
};
