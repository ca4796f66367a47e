import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Tile } from '../../../core/position.ts';
import './palette.css';

/** What a click does: it puts a tile on a cell, or asks for its proof. */
export type Tool = Tile | 'ask';

const NUMBERS = Object.fromEntries(Array.from({ length: 9 }, (_, number) => [number, number]));

export const TYPED_TILES: Partial<Record<string, Tile>> = {
  ...NUMBERS,
  f: Tile.givenMine,
  h: Tile.hidden,
  delete: Tile.hidden,
};

const TOOLS: Record<string, Tool> = {
  ...NUMBERS,
  Mine: Tile.givenMine,
  Covered: Tile.hidden,
  Ask: 'ask',
};

export function Palette({
  tool,
  children,
}: {
  tool: Signal<Tool>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="row palette" role="group" aria-label="Tools">
      {Object.entries(TOOLS).map(([label, each]) => (
        <button
          key={label}
          type="button"
          aria-pressed={tool.value === each}
          onClick={() => (tool.value = each)}
        >
          {label}
        </button>
      ))}
      {children}
    </div>
  );
}
