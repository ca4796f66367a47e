import type { JSX } from 'preact';
import { LEVELS } from '../../../core/board-size.ts';
import type { Cell } from '../../../core/grid.ts';
import { cutSidesOf } from '../../../core/shown-position.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { say } from '../../platform/language.ts';
import { ChoosePicture } from './exchange.tsx';
import { FindingHeadline, type Finding } from './finding.tsx';

interface LeadProps {
  editor: Editor;
  finding: Finding;
  /** Called with a cell that may have been misread. */
  onCheck: (cell: Cell) => void;
}

/** The answer, and the one thing that would most improve it. */
export function Lead(props: LeadProps): JSX.Element {
  return (
    <div class="analysis-lead">
      <FindingHeadline finding={props.finding} />
      <NextStep {...props} />
    </div>
  );
}

function NextStep({ editor, finding, onCheck }: LeadProps): JSX.Element | null {
  const { position, doubtful = [] } = editor.draft;
  if (finding.isEmpty) return <ChoosePicture editor={editor} />;
  if (doubtful.length > 0) {
    return (
      <button type="button" class="doubts" onClick={() => onCheck(doubtful[0]!)}>
        {say('analysis.doubt.check', { count: doubtful.length })}
      </button>
    );
  }
  if (position.mines !== undefined || cutSidesOf(position).length > 0) return null;
  const level = Object.values(LEVELS).find(
    ({ width, height }) => width === position.width && height === position.height,
  );
  return level ? (
    <button type="button" onClick={() => editor.reframe({ mines: level.mines, cut: [] })}>
      {say('analysis.total.usual', { count: level.mines })}
    </button>
  ) : null;
}
