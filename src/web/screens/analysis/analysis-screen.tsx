import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';

import { area, type Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen, Tile, tileAt } from '../../../core/position.ts';
import { useBoard } from '../../board/board-view.tsx';
import type { Board } from '../../board/board.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { isPlain, keyOf } from '../../platform/key-bindings.ts';
import { tileName } from '../../board/labels.ts';

import type { Analysis } from '../../data/engine/explanations.ts';
import { useEngine, useLingering } from '../../data/use-engine.ts';
import { oddsOverlay } from '../../board/overlays/odds.ts';
import { describeSize } from '../../platform/format.ts';
import { IconButton } from '../../ui/icon.tsx';
import { OddsKey } from '../../widgets/proof/odds-key.tsx';
import { Remark } from '../../widgets/proof/remark.tsx';
import { Stepper, useStepping } from '../../widgets/proof/stepper.tsx';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import type { Editor } from '../../data/analysis-editor.ts';
import { Exchange, pasteInto } from './exchange.tsx';
import { Palette, TYPED_TILES, type Tool } from './palette.tsx';
import { SizeDialog } from './size-dialog.tsx';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

export function AnalysisScreen(): JSX.Element | null {
  const { whenLoaded } = useUi();
  const { loadAnalysis } = useData();
  const editor = useSignal<Editor | undefined>(undefined);
  useLayoutEffect(() => void whenLoaded(loadAnalysis(), (loaded) => (editor.value = loaded)), []);
  return editor.value ? <AnalysisBoard editor={editor.value} /> : null;
}

function AnalysisBoard({ editor }: { editor: Editor }): JSX.Element {
  const { boardOptions } = useData();
  const ui = useUi();
  const { openDialog, announce } = ui;
  const { position } = editor;
  const tool = useSignal<Tool>(1);
  const asked = useSignal<Cell>(0);
  const near = Math.min(asked.value, area(position) - 1);
  const current = useEngine((tasks) => tasks.analysisOf(position, near), [position, near]);
  const analysis = useLingering(current);
  const plan = useEngine(
    current?.possible && ((tasks) => tasks.planSteps(position)),
    [position],
    'background',
  );
  const isGuess = analysis?.possible && analysis.hint === 'guess';
  const steps = (isGuess ? plan : analysis?.possible ? analysis.steps : undefined) ?? [];
  const stepping = useStepping(position, steps, analysis);
  // The odds would crowd a proof.
  const showsOdds = !steps[stepping.index]?.earlier;

  function set(cell: Cell, tile: Tile): void {
    asked.value = cell;
    editor.set(cell, tile);
    announce(tileName(tile));
  }

  /** Marking places a mine, and putting the same tile on a cell again covers it. */
  function onMove({ kind, cell }: Move): void {
    if (cell === undefined) return;
    const tile = kind === 'mark' ? Tile.givenMine : tool.value;
    if (tile === 'ask') asked.value = cell;
    else set(cell, tile === tileAt(editor.position, cell) ? Tile.hidden : tile);
  }

  const overlays = !analysis
    ? []
    : analysis.possible
      ? [...(showsOdds ? [oddsOverlay(position, analysis.odds)] : []), ...stepping.overlays]
      : [stepOverlay(position, analysis.fault)];
  const firstNumber = useMemo(
    () =>
      Math.max(
        Array.from(position.tiles).findIndex((tile) => tile > 0 && isOpen(tile)),
        0,
      ),
    [],
  );
  const board = useBoard({
    name: 'Analysis board',
    scene: { position, edited: true, subject: firstNumber, overlays },
    options: { ...boardOptions.value, upright: false, clickChords: true },
    onMove,
  });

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

  const controls = (
    <Palette tool={tool}>
      <IconButton
        icon="undo"
        label="Undo"
        aria-disabled={!editor.canStep(-1)}
        onClick={() => editor.step(-1)}
      />
      <IconButton
        icon="redo"
        label="Redo"
        aria-disabled={!editor.canStep(1)}
        onClick={() => editor.step(1)}
      />
    </Palette>
  );
  return (
    <Workbench title="Analysis" board={board} controls={controls} onKeyDown={onKeyDown}>
      <div class="row">
        <h3>{describeSize(position)}</h3>
        <button type="button" onClick={() => openDialog(<SizeDialog editor={editor} />)}>
          Change…
        </button>
      </div>
      <section class="stack finding" aria-label="Finding">
        <div aria-live="polite">
          <Finding analysis={analysis} board={board} />
        </div>
        <Stepper {...stepping} board={board} />
        {analysis?.possible && steps.length === 0 && (
          <p aria-hidden="true">Weighing the guesses…</p>
        )}
        {!isGuess &&
          plan?.map((step) => (
            <p>
              <Remark caption={step} />
            </p>
          ))}
        {analysis?.possible && <OddsKey position={position} odds={analysis.odds} />}
      </section>
      <small>
        Choose a tile and click, or type on the board: 0 to 8, F for a mine, H for covered. Ask
        shows the proof of the safe cell that you click.
      </small>
      <Exchange editor={editor} />
    </Workbench>
  );
}

const HEADINGS = { safe: 'Best move: a safe cell', guess: 'Best move: a guess', solved: 'Solved' };

function Finding({ analysis, board }: { analysis?: Analysis; board: Board }): JSX.Element {
  if (!analysis) return <h3 aria-hidden="true">Thinking…</h3>;
  if (!analysis.possible) {
    return (
      <div>
        <h3 class="fault">Impossible</h3>
        <p>
          <Remark caption={analysis.fault} board={board} />
        </p>
      </div>
    );
  }
  return <h3>{HEADINGS[analysis.hint]}</h3>;
}
