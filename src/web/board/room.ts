import type { Signal } from '@preact/signals';
import type { Room } from './sizing.ts';

/** Keeps `room` equal to an element's size and the screen's pixel ratio. Returns a way to stop. */
export function watchRoom(element: HTMLElement, room: Signal<Room>): () => void {
  const stop = new AbortController();

  function measure(): void {
    const { width, height } = element.getBoundingClientRect();
    room.value = {
      width: Math.floor(width),
      height: Math.floor(height),
      pixelRatio: devicePixelRatio,
    };
  }

  /** Moving the window to another screen changes the ratio and nothing else. */
  function watchRatio(): void {
    measure();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', watchRatio, { once: true, signal: stop.signal });
  }

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  watchRatio();
  return () => {
    observer.disconnect();
    stop.abort();
  };
}
