// The small drawings in the picker.

import type { JSX } from 'preact';
import { LEVELS } from '../../../core/board-size.ts';
import type { Deal } from '../../../core/deal.ts';
import type { Grid } from '../../../core/grid.ts';

/** A dot for each cell, with all levels to one scale. */
export function SizePicture({ size: { width, height } }: { size: Grid }): JSX.Element {
  const { Expert: largest } = LEVELS;
  const [left, top] = [(largest.width - width) / 2, (largest.height - height) / 2];
  const rows = Array.from({ length: height }, (_, row) => `M${left} ${top + row + 0.5}h${width}`);
  return (
    <svg class="size-picture" viewBox={`0 0 ${largest.width} ${largest.height}`} aria-hidden="true">
      <path d={rows.join('')} />
    </svg>
  );
}

/** A board after its first click: `#` is covered, `.` empty and `+` provably safe. */
const AFTER_ONE_CLICK: Record<Deal, readonly string[]> = {
  safe: ['#####', '##2##', '#####'],
  opening: ['..1##', '112##', '#####'],
  'no-guess': ['..1##', '112##', '##+##'],
};

export function DealPicture({ deal }: { deal: Deal }): JSX.Element {
  return (
    <svg class="deal-picture" viewBox="0 0 50 30" aria-hidden="true">
      {AFTER_ONE_CLICK[deal].flatMap((row, y) =>
        Array.from(row, (symbol, x) => (
          <g transform={`translate(${x * 10} ${y * 10})`} data-symbol={symbol}>
            <rect x="0.5" y="0.5" width="9" height="9" rx="1.5" />
            {symbol === '+' && <path d="M2.7 5.2l1.7 1.7 3-3.6" />}
            {/\d/.test(symbol) && (
              <text x="5" y="7.6">
                {symbol}
              </text>
            )}
          </g>
        )),
      )}
    </svg>
  );
}
