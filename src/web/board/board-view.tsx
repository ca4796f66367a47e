import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Move } from '../../core/move.ts';
import { useUi } from '../ui/context.ts';
import { Board } from './board.ts';
import { watchRoom } from './room.ts';
import type { BoardOptions, Scene } from './scene.ts';

interface BoardSetup {
  readonly name: string;
  readonly scene: Scene;
  readonly options: BoardOptions;
  readonly onMove?: (move: Move) => void;
}

/** A board that lives as long as the component, and follows `setup`. */
export function useBoard(setup: BoardSetup): Board {
  const { announce } = useUi();
  const latest = useMemo(() => signal(setup), []);
  const board = useMemo(() => boardOf(latest, announce), []);
  useLayoutEffect(() => void (latest.value = setup));
  useLayoutEffect(() => () => board.dispose(), []);
  return board;
}

function boardOf(setup: ReadonlySignal<BoardSetup>, say: (text: string) => void): Board {
  return new Board(
    computed(() => setup.value.scene),
    computed(() => setup.value.options),
    { name: setup.peek().name, play: (move) => setup.value.onMove?.(move), say },
  );
}

/** Shows a board in the room that the style sheet gives to `.board-room`. */
export function BoardView({ board }: { board: Board }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    room.current!.append(board.element);
    return watchRoom(room.current!, board.room);
  }, [board]);
  return <div ref={room} class="board-room" />;
}
