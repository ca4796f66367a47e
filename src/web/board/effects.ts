import { createElement, topDialog } from '../platform/dom.ts';
import type { WindowPoint } from './viewport.ts';

type Effect = 'explosion' | 'hold' | 'held';

/**
 * Plays a CSS animation around a point, and returns a way to end it early. It takes no input and
 * never touches the canvas.
 */
export function playEffect(
  effect: Effect,
  { x, y }: WindowPoint,
  cellSize: number,
  durationMs: number,
): () => void {
  const element = createElement('div', { class: `effect ${effect}` });
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    animationDuration: `${durationMs}ms`,
  });
  element.style.setProperty('--cell', `${cellSize}px`);
  (topDialog() ?? document.body).append(element);
  const remove = (): void => element.remove();
  setTimeout(remove, durationMs);
  return remove;
}
