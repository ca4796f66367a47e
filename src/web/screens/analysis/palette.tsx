import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Tile } from '../../../core/position.ts';
import type { MessageId } from '../../../messages/message.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import type { Editor } from '../../data/analysis-editor.ts';
import { useData } from '../../data/data.ts';
import { formatCount } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../../ui/icon.tsx';
import './palette.css';

/** What a click does: it puts a tile on a cell, or asks for its proof. */
export type Tool = Tile | 'ask';

export const NUMBERS: readonly Tile[] = Array.from({ length: 9 }, (_, number) => number);

export const TYPED_TILES: Partial<Record<string, Tile>> = {
  ...Object.fromEntries(NUMBERS.entries()),
  f: Tile.givenMine,
  h: Tile.hidden,
  delete: Tile.hidden,
};

const TILES: readonly Tile[] = [...NUMBERS, Tile.givenMine, Tile.hidden];
const TILE_SIDE = 28;

const NAMES: Partial<Record<Tile, MessageId>> = {
  [Tile.hidden]: 'analysis.covered',
  [Tile.flag]: 'analysis.flag',
  [Tile.givenMine]: 'analysis.mine',
  [Tile.mine]: 'analysis.mine',
  [Tile.exploded]: 'analysis.exploded',
};

export function Palette({ tool, editor }: { tool: Signal<Tool>; editor: Editor }): JSX.Element {
  return (
    <div class="palette" role="group" aria-label={say('analysis.tools')}>
      {TILES.map((tile) => (
        <TileButton
          key={tile}
          tile={tile}
          pressed={tool.value === tile}
          onClick={() => (tool.value = tile)}
        />
      ))}
      <IconButton
        icon="hint"
        label={say('analysis.ask')}
        pressed={tool.value === 'ask'}
        onClick={() => (tool.value = 'ask')}
      />
      <UndoButtons editor={editor} />
    </div>
  );
}

export function UndoButtons({ editor }: { editor: Editor }): JSX.Element {
  return (
    <>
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
    </>
  );
}

interface TileButtonProps {
  tile: Tile;
  pressed: boolean;
  /** Whether a dialog should open with the focus here. */
  first?: boolean;
  onClick: () => void;
}

/** It looks like the cell that it makes. */
export function TileButton({ tile, pressed, first, onClick }: TileButtonProps): JSX.Element {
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
      aria-pressed={pressed}
      data-first={first || undefined}
      onClick={onClick}
    >
      <Thumbnail position={cell} look={look.value} side={TILE_SIDE} />
    </button>
  );
}

function nameOf(tile: Tile): string {
  const name = NAMES[tile];
  return name ? say(name) : formatCount(tile);
}
