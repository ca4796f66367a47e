import { windowPointOf, type Viewport } from '../viewport.ts';

/** A wheel's notch is far larger than a step of a trackpad's pinch; this evens them out. */
const LARGEST_STEP = 20;

/** Ctrl with the wheel zooms, and that is also how browsers report a trackpad's pinch. */
export function bindWheel(viewport: Viewport): void {
  const zoom = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const step = Math.max(Math.min(-event.deltaY, LARGEST_STEP), -LARGEST_STEP);
    viewport.zoomAround(windowPointOf(event), Math.exp(step / 100));
  };
  viewport.element.addEventListener('wheel', zoom, { passive: false });
}
