import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { area, type Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen, Tile, tileAt, type Position } from '../../../core/position.ts';
import { tileName } from '../../board/labels.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { useData } from '../../data/data.ts';
import { isPlain, keyOf } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { Exchange, pasteInto } from './exchange.tsx';
import { FindingCard, FindingHeadline, useFinding } from './finding.tsx';
import { Palette, TYPED_TILES, type Tool } from './palette.tsx';

export function AnalysisScreen(): JSX.Element | null {
  const { whenLoaded } = useUi();
  const { loadAnalysis } = useData();
  const editor = useSignal<Editor | undefined>(undefined);
  useLayoutEffect(() => void whenLoaded(loadAnalysis(), (loaded) => (editor.value = loaded)), []);
  return editor.value ? <AnalysisBoard editor={editor.value} /> : null;
}

function AnalysisBoard({ editor }: { editor: Editor }): JSX.Element {
  const ui = useUi();
  const { position } = editor;
  const tool = useSignal<Tool>(1);
  const asked = useSignal<Cell>(0);
  const byHand = useRef<Position | undefined>(undefined);
  const finding = useFinding(position, Math.min(asked.value, area(position) - 1));

  function set(cell: Cell, tile: Tile): void {
    asked.value = cell;
    editor.set(cell, tile);
    byHand.current = editor.position;
    ui.announce(tileName(tile));
  }

  /** Marking places a mine, and putting the same tile on a cell again covers it. */
  function onMove({ kind, cell }: Move): void {
    if (cell === undefined) return;
    const tile = kind === 'mark' ? Tile.givenMine : tool.value;
    if (tile === 'ask') asked.value = cell;
    else set(cell, tile === tileAt(editor.position, cell) ? Tile.hidden : tile);
  }

  const firstNumber = useMemo(
    () =>
      Math.max(
        Array.from(position.tiles).findIndex((tile) => tile > 0 && isOpen(tile)),
        0,
      ),
    [],
  );
  const board = useStudyBoard({
    name: say('analysis.board'),
    scene: { position, edited: true, subject: firstNumber, overlays: finding.overlays },
    purpose: 'playing',
    upright: false,
    onMove,
  });

  // The view goes to the answer for a position that was brought here, but not while one is edited.
  const { safe, best } = finding.stepping.steps[0]?.marks ?? {};
  const answer = (safe ?? best)?.[0];
  useLayoutEffect(() => {
    if (answer !== undefined && byHand.current !== position) board.bringIntoView([answer]);
  }, [answer]);

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyOf(event);
    const tile =
      isPlain(event) && board.element.contains(event.target as Node) ? TYPED_TILES[key] : undefined;
    if (tile !== undefined) {
      set(board.cursor, tile);
      // On to the next cell, so that a position can be typed row by row.
      board.moveCursor(Math.min(board.cursor + 1, area(position) - 1));
    } else if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      editor.step(key === 'y' || event.shiftKey ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  }

  useLayoutEffect(() => {
    board.listen('paste', ({ clipboardData }) => {
      if (ui.dialogs.peek().length === 0)
        pasteInto(ui, editor, clipboardData?.getData('text') ?? '');
    });
  }, []);

  return (
    <Workbench
      title={say('place.analysis')}
      lead={<FindingHeadline finding={finding} />}
      board={board}
      controls={<Palette tool={tool} editor={editor} />}
      about={<Exchange editor={editor} />}
      onKeyDown={onKeyDown}
    >
      <FindingCard finding={finding} board={board} />
    </Workbench>
  );
}
