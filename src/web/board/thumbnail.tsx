import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellAt } from '../../core/grid.ts';
import { tileAt, type Position } from '../../core/position.ts';
import type { Look } from './looks/look.ts';
import { Painter } from './painter.ts';
import { fittingSize } from './sizing.ts';

/** A whole position, within a square of `side` CSS pixels. */
export function Thumbnail({
  position,
  look,
  side,
}: {
  position: Position;
  look: Look;
  side: number;
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pixelRatio = devicePixelRatio;
    const cellSize = fittingSize(position, { width: side, height: side, pixelRatio }) * pixelRatio;
    const [width, height] = [
      Math.ceil(position.width * cellSize),
      Math.ceil(position.height * cellSize),
    ];
    const painter = new Painter();
    painter.paint(
      { width, height, pixelRatio, cellSize, left: 0, top: 0 },
      look,
      position,
      (x, y) => tileAt(position, cellAt(position, [x, y])),
    );
    holder.current?.replaceChildren(painter.canvas);
  }, [position, look, side]);
  return <div ref={holder} class="thumbnail" style={{ width: `${side}px` }} />;
}
