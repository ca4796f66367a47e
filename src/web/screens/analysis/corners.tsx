import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../core/grid.ts';
import { contextOf } from '../../board/painter.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Say } from '../../ui/say.tsx';

/** In pixels. A larger picture is drawn scaled down. */
const LONGEST_SIDE = 1600;
/** How far an arrow key moves the cross, as a share of the picture, without and with Shift. */
const STRIDES = { fine: 0.005, coarse: 0.05 };

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CornersProps {
  image: ImageBitmap;
  /** Gets two opposite corners, in the picture's pixels. */
  onPlaced: (corners: readonly [Point, Point]) => void;
}

/** A picture on which two taps, or the keys, mark where the cells are. */
export function Corners({ image, onPlaced }: CornersProps): JSX.Element {
  const { announce } = useUi();
  const canvas = useRef<HTMLCanvasElement>(null);
  // Both are shares of the picture's width and height.
  const cross = useSignal<Point>([0, 0]);
  const first = useSignal<Point | undefined>(undefined);
  const scale = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), 4);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];

  useLayoutEffect(() => {
    contextOf(canvas.current!).drawImage(image, 0, 0, width, height);
    canvas.current!.parentElement!.focus();
  }, [image]);

  function place(): void {
    const inPixels = ([x, y]: Point): Point => [x * image.width, y * image.height];
    if (first.value) onPlaced([inPixels(first.value), inPixels(cross.value)]);
    else first.value = cross.value;
  }

  function aim(x: number, y: number): void {
    const within = (share: number): number => Math.min(Math.max(share, 0), 1);
    cross.value = [within(x), within(y)];
  }

  function follow({ clientX, clientY }: MouseEvent): void {
    const box = canvas.current!.getBoundingClientRect();
    aim((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const stride = event.shiftKey ? STRIDES.coarse : STRIDES.fine;
      aim(cross.value[0] + arrow[0] * stride, cross.value[1] + arrow[1] * stride);
      announce(say('analysis.corners.at', { across: cross.value[0], down: cross.value[1] }));
    } else if (event.key === 'Enter' || event.key === ' ') place();
    else return;
    event.preventDefault();
  }

  const prompt = say(first.value ? 'analysis.corners.second' : 'analysis.corners.first');
  return (
    <>
      <p aria-live="polite">{prompt}</p>
      <div
        class="corners"
        role="application"
        aria-label={prompt}
        tabIndex={0}
        data-first
        dir="ltr"
        onPointerMove={follow}
        onClick={(event) => {
          follow(event);
          place();
        }}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} width={width} height={height} />
        {first.value && <i class="span" style={boxBetween(first.value, cross.value)} />}
        <i class="cross" style={boxBetween(cross.value, cross.value)} />
      </div>
      <small class="with-keys">
        <Say id="analysis.corners.keys" tags={{ kbd: (key) => <kbd>{key}</kbd> }} />
      </small>
    </>
  );
}

function boxBetween([x, y]: Point, [otherX, otherY]: Point): Record<string, string> {
  const percent = (share: number): string => `${share * 100}%`;
  return {
    left: percent(Math.min(x, otherX)),
    top: percent(Math.min(y, otherY)),
    width: percent(Math.abs(x - otherX)),
    height: percent(Math.abs(y - otherY)),
  };
}
