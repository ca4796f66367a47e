import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BoardSize } from '../../../core/board-size.ts';
import { area } from '../../../core/grid.ts';
import type { MessageId } from '../../../messages/message.ts';
import { Sprite } from '../../board/looks/look.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { useData } from '../../data/data.ts';
import { Say } from '../../ui/say.tsx';

const PATCH = { width: 3, height: 3, mines: 0 };
const MIDDLE = 4;

/** A covered board, drawn as the game draws it. */
export function CoveredBoard({
  size,
  start,
  side,
}: {
  size: BoardSize;
  start?: number;
  side: number;
}): JSX.Element {
  const position = useMemo(() => {
    const tiles = Uint8Array.from({ length: area(size) }, (_, cell) =>
      cell === start ? Sprite.start : Sprite.hidden,
    );
    return { ...size, tiles };
  }, [size, start]);
  return <Thumbnail position={position} look={useData().look.value} side={side} />;
}

export function StartNote({ text }: { text: MessageId }): JSX.Element {
  return (
    <div class="start-note">
      <CoveredBoard size={PATCH} start={MIDDLE} side={60} />
      <p>
        <Say id={text} />
      </p>
    </div>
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
