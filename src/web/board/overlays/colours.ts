/** Overlays bring their own ground, so that they read the same on every look. */
export const COLOURS = {
  paper: '#ffffff',
  ink: '#15181d',
  safe: '#12803a',
  mine: '#c81e25',
  quiet: '#566274',
  best: '#ffd23f',
  leftPress: '#1b58c9',
};

/** The two groups of a proof. One is dark and one light, so that they differ without colour. */
export const GROUP_COLOURS = {
  a: { strong: '#6a2fd6', onStrong: COLOURS.paper, line: '#6a2fd6', tint: '#d3bcff' },
  b: { strong: '#ffb224', onStrong: COLOURS.ink, line: '#b86200', tint: '#ffe9bd' },
};
