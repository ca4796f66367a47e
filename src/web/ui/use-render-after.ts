import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** Draws the component again after a delay, as a clock needs. */
export function useRenderAfter(delayMs: number | undefined): void {
  const ticks = useSignal(0);
  const tick = ticks.value;
  useLayoutEffect(() => {
    if (delayMs === undefined) return undefined;
    const timer = setTimeout(() => (ticks.value = tick + 1), delayMs);
    return () => clearTimeout(timer);
  });
}
