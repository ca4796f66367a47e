export interface Palette {
  /** Shows between the cells. */
  readonly ground: string;
  readonly open: string;
  readonly covered: string;
  readonly coveredEdge: string;
  readonly pressed: string;
  /** For what is drawn on a covered cell. */
  readonly ink: string;
  readonly flag: string;
  readonly mine: string;
  readonly behindMine: string;
  readonly blast: string;
  readonly onBlast: string;
  /** The colours of 1 to 8, each with a contrast of at least 4.5:1 on `open`. */
  readonly numbers: readonly string[];
}

export const LIGHT: Palette = {
  ground: '#ffffff',
  open: '#f2f4f7',
  covered: '#b3c6e0',
  coveredEdge: '#98afd0',
  pressed: '#dbe3ef',
  ink: '#1d2b42',
  flag: '#d2232a',
  mine: '#1f2633',
  behindMine: '#f6dcd8',
  blast: '#d2232a',
  onBlast: '#ffffff',
  numbers: ['#1658dc', '#17792f', '#cd1f1f', '#20208c', '#841717', '#08727e', '#15181d', '#646b76'],
};

export const DARK: Palette = {
  ground: '#171c25',
  open: '#202733',
  covered: '#4a5d7c',
  coveredEdge: '#394961',
  pressed: '#303b4d',
  ink: '#f1f5fb',
  flag: '#ff8078',
  mine: '#e9edf4',
  behindMine: '#47292f',
  blast: '#d92d33',
  onBlast: '#ffffff',
  numbers: ['#6fb1ff', '#62cf7c', '#ff7b74', '#ab9dff', '#e39a66', '#46ced4', '#f2f4f8', '#a3abb8'],
};

export const CLASSIC = {
  face: '#c0c0c0',
  open: '#d0d0d0',
  light: '#ffffff',
  shadow: '#7b7b7b',
  ink: '#000000',
  red: '#ff0000',
  numbers: ['#0000ff', '#006400', '#b60000', '#000080', '#6b0000', '#005f61', '#000000', '#555555'],
} as const;

/** For forced colours, given a way to look up the system's. */
export function systemPalette(resolve: (systemColour: string) => string): Palette {
  const paper = resolve('Canvas');
  const ink = resolve('CanvasText');
  return {
    // It draws the lines between open cells, which have no colour of their own here.
    ground: resolve('GrayText'),
    open: paper,
    covered: ink,
    coveredEdge: ink,
    pressed: resolve('GrayText'),
    ink: paper,
    flag: paper,
    mine: ink,
    behindMine: paper,
    blast: resolve('Highlight'),
    onBlast: resolve('HighlightText'),
    numbers: Array<string>(8).fill(ink),
  };
}
