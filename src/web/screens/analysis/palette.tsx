import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Tile } from '../../../core/position.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import type { Editor } from '../../data/analysis-editor.ts';
import { useData } from '../../data/data.ts';
import { formatCount } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../../ui/icon.tsx';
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

const TILES: readonly Tile[] = [...Object.values(NUMBERS), Tile.givenMine, Tile.hidden];
const TILE_SIDE = 28;

export function Palette({ tool, editor }: { tool: Signal<Tool>; editor: Editor }): JSX.Element {
  return (
    <div class="palette" role="group" aria-label={say('analysis.tools')}>
      {TILES.map((tile) => (
        <TileButton key={tile} tile={tile} tool={tool} />
      ))}
      <IconButton
        icon="hint"
        label={say('analysis.ask')}
        pressed={tool.value === 'ask'}
        onClick={() => (tool.value = 'ask')}
      />
      <IconButton
        icon="undo"
        label={say('analysis.undo')}
        aria-disabled={!editor.canStep(-1)}
        onClick={() => editor.step(-1)}
      />
      <IconButton
        icon="redo"
        label={say('analysis.redo')}
        aria-disabled={!editor.canStep(1)}
        onClick={() => editor.step(1)}
      />
    </div>
  );
}

/** It looks like the cell that it makes. */
function TileButton({ tile, tool }: { tile: Tile; tool: Signal<Tool> }): JSX.Element {
  const { look } = useData();
  const cell = useMemo(() => {
    const tiles = Uint8Array.of(tile === Tile.givenMine ? Tile.flag : tile);
    return { width: 1, height: 1, mines: 0, tiles };
  }, [tile]);
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={nameOf(tile)}
      title={nameOf(tile)}
      aria-pressed={tool.value === tile}
      onClick={() => (tool.value = tile)}
    >
      <Thumbnail position={cell} look={look.value} side={TILE_SIDE} />
    </button>
  );
}

function nameOf(tile: Tile): string {
  if (tile === Tile.givenMine) return say('analysis.mine');
  return tile === Tile.hidden ? say('analysis.covered') : formatCount(tile);
}
