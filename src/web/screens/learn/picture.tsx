import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Sprite } from '../../board/looks/look.ts';
import { contextOf, render } from '../../board/painter.ts';
import { useData } from '../../data/data.ts';

const CELL_SIZE = 28;
const SYMBOLS: Partial<Record<string, Sprite>> = {
  '#': Sprite.hidden,
  F: Sprite.flag,
  '*': Sprite.mine,
  o: Sprite.start,
};

/** A small board in the player's own look. `rows` are separated by spaces. */
export function Picture({ rows, description }: { rows: string; description: string }): JSX.Element {
  const { look } = useData();
  const canvas = useRef<HTMLCanvasElement>(null);
  const sprites = rows
    .split(' ')
    .map((row) => Array.from(row, (symbol) => SYMBOLS[symbol] ?? Number(symbol)));
  const size = Math.round(CELL_SIZE * devicePixelRatio);
  const width = sprites[0]!.length * size;
  const currentLook = look.value;
  useLayoutEffect(() => {
    const context = contextOf(canvas.current!);
    sprites.forEach((row, y) => {
      row.forEach((sprite, x) =>
        context.drawImage(render(currentLook, sprite, size), x * size, y * size),
      );
    });
  });
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={description}
      width={width}
      height={sprites.length * size}
      style={{ width: `${width / devicePixelRatio}px` }}
    />
  );
}
