import type { JSX } from 'preact';

const CHARACTER_WIDTH = 13;

/** Clockwise from the top, then the middle. */
const SEGMENTS = {
  a: 'M2 1h9L8.5 3.5h-4z',
  b: 'M11.5 1.5v9l-.5.5-2-2V4z',
  c: 'M11.5 21.5v-9L11 12l-2 2v5z',
  d: 'M2 22h9l-2.5-2.5h-4z',
  e: 'M1.5 21.5v-9L2 12l2 2v5z',
  f: 'M1.5 1.5v9l.5.5 2-2V4z',
  g: 'M2.7 11.5L4 10.2h5l1.3 1.3L9 12.8H4z',
};

const LIT: Partial<Record<string, string>> = {
  0: 'abcdef',
  1: 'bc',
  2: 'abdeg',
  3: 'abcdg',
  4: 'bcfg',
  5: 'acdfg',
  6: 'acdefg',
  7: 'abc',
  8: 'abcdefg',
  9: 'abcdfg',
  '-': 'g',
};

/** A whole number, in three places or as many more as it needs. */
export function SevenSegment({ value }: { value: number }): JSX.Element {
  const text = value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
  return (
    <svg
      class="seven-segment"
      viewBox={`0 0 ${text.length * CHARACTER_WIDTH} 23`}
      aria-hidden="true"
    >
      {Array.from(text, (character, place) => (
        <g transform={`translate(${place * CHARACTER_WIDTH})`}>
          {Object.entries(SEGMENTS).map(([name, path]) => (
            <path d={path} class={LIT[character]?.includes(name) ? 'lit' : undefined} />
          ))}
        </g>
      ))}
    </svg>
  );
}
