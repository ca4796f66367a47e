import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { area, type Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen, Tile, tileAt } from '../../../core/position.ts';
import type { ShownPosition } from '../../../core/shown-position.ts';
import { tileName } from '../../board/labels.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { useData } from '../../data/data.ts';
import { isPlain, keyOf } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { Assumptions } from './assumptions.tsx';
import { CorrectDialog } from './correct-dialog.tsx';
import { Exchange } from './exchange.tsx';
import { FindingCard, useFinding } from './finding.tsx';
import { Lead } from './lead.tsx';
import { cutOverlay, doubtOverlay, pictureOverlay } from './overlays.ts';
import { Palette, TYPED_TILES, type Tool } from './palette.tsx';
import { Source, type View } from './source.tsx';

export function AnalysisScreen(): JSX.Element | null {
  const { whenLoaded } = useUi();
  const { loadAnalysis } = useData();
  const editor = useSignal<Editor | undefined>(undefined);
  useLayoutEffect(() => void whenLoaded(loadAnalysis(), (loaded) => (editor.value = loaded)), []);
  return editor.value ? <AnalysisBoard editor={editor.value} /> : null;
}

function AnalysisBoard({ editor }: { editor: Editor }): JSX.Element {
  const ui = useUi();
  const { position, screenshot, doubtful = [] } = editor.draft;
  const view = useSignal<View>('picture');
  const picture = view.value === 'picture' ? screenshot : undefined;
  const tool = useSignal<Tool>(1);
  const asked = useSignal<Cell>(0);
  const byHand = useRef<ShownPosition | undefined>(undefined);
  const finding = useFinding(position, Math.min(asked.value, area(position) - 1), Boolean(picture));
  const { answer } = finding;

  function set(cell: Cell, tile: Tile): void {
    asked.value = cell;
    // What a picture shows is its player's flag, and no fact.
    editor.set([cell], screenshot && tile === Tile.givenMine ? Tile.flag : tile);
    byHand.current = editor.position;
    ui.announce(tileName(tileAt(editor.position, cell)));
  }

  function correct(cell: Cell): void {
    board.bringIntoView([cell]);
    ui.openDialog(<CorrectDialog editor={editor} cell={cell} />);
  }

  /** A first tap on a safe cell asks for its proof. Any other asks what the cell shows. */
  function onPictureMove({ kind, cell }: Move): void {
    if (cell === undefined) return;
    const { analysis } = finding;
    const isSafe =
      analysis?.possible && analysis.odds.risks[cell] === 0 && !isOpen(tileAt(position, cell));
    if (
      kind !== 'mark' &&
      isSafe &&
      cell !== answer &&
      cell !== asked.value &&
      !doubtful.includes(cell)
    )
      asked.value = cell;
    else correct(cell);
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
  const overlays = [
    cutOverlay(position),
    ...finding.overlays,
    doubtOverlay(doubtful),
    ...(picture ? [pictureOverlay(position, picture)] : []),
  ];
  const board = useStudyBoard({
    name: say('analysis.board'),
    scene: { position: finding.stepping.position, edited: true, subject: firstNumber, overlays },
    purpose: screenshot ? 'reading' : 'playing',
    upright: false,
    onMove: screenshot ? onPictureMove : onMove,
  });

  // The view goes to the answer for a position that was brought here, but not while one is edited.
  useLayoutEffect(() => {
    if (answer !== undefined && byHand.current !== position) board.bringIntoView([answer]);
  }, [answer, screenshot]);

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

  return (
    <Workbench
      title={say('place.analysis')}
      lead={<Lead editor={editor} finding={finding} onCheck={correct} />}
      board={board}
      controls={!screenshot && <Palette tool={tool} editor={editor} />}
      about={<Exchange editor={editor} isEmpty={finding.isEmpty} />}
      onKeyDown={onKeyDown}
    >
      <FindingCard finding={finding} board={board} />
      <Assumptions editor={editor} />
      <Source editor={editor} view={view} />
    </Workbench>
  );
}
