import type { JSX } from 'preact';
import { DAILY_SIZES } from '../../../core/daily-kind.ts';
import type { Grid } from '../../../core/grid.ts';
import type { MessageId } from '../../../messages/message.ts';
import { Sprite } from '../../board/looks/look.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { useData } from '../../data/data.ts';
import { Say } from '../../ui/say.tsx';

const WIDEST = DAILY_SIZES.large.width;

/** A few covered cells around a start, which the game's own painter draws. */
const PATCH = {
  width: 3,
  height: 3,
  mines: 0,
  tiles: Uint8Array.from({ length: 9 }, (_, cell) => (cell === 4 ? Sprite.start : Sprite.hidden)),
};

export function StartNote({ text }: { text: MessageId }): JSX.Element {
  return (
    <div class="start-note">
      <Thumbnail position={PATCH} look={useData().look.value} side={63} />
      <p>
        <Say id={text} />
      </p>
    </div>
  );
}

/** Every board is drawn to one scale, which shows the larger. A row of cells is a dashed line. */
export function BoardPicture({ width, height }: Grid): JSX.Element {
  const [left, top] = [Math.floor((WIDEST - width) / 2), Math.floor((WIDEST - height) / 2)];
  const rows = Array.from({ length: height }, (_, y) => `M${left} ${top + y + 0.375}h${width}`);
  return (
    <svg class="board-picture" viewBox={`0 0 ${WIDEST} ${WIDEST}`} aria-hidden="true">
      <path d={rows.join('')} />
    </svg>
  );
}

export function Flame(): JSX.Element {
  return (
    <svg class="flame" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2c1 4.5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4.3 2.5-5.7.3 1.5 1 2.4 2 2.7C9 8.5 9.5 4.5 12 2" />
    </svg>
  );
}

export function ShareIcon(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 15V3M8 7l4-4 4 4M5 12v8h14v-8" />
    </svg>
  );
}
