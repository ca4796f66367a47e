// Positions in and out of the analysis board: as pictures, text, files and links.

import type { JSX } from 'preact';
import { formatBoardSize } from '../../../core/board-size.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { isWhole } from '../../../core/shown-position.ts';
import { positionOf, type FileContent } from '../../../formats/content.ts';
import { formatMine } from '../../../formats/mine.ts';
import { message, type MessageId } from '../../../messages/message.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { addressOf } from '../../platform/address.ts';
import { download } from '../../platform/files/download.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { describeSize } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay, type PlayArea } from '../../session/play-area.ts';
import { copyText } from '../../ui/clipboard.tsx';
import { Icon } from '../../ui/icon.tsx';
import { openFile } from './open.tsx';
import { SizeDialog } from './size-dialog.tsx';
import { TextDialog } from './text-dialog.tsx';

const PICTURES = { accept: 'image/png,image/jpeg,image/webp' };

export function Exchange({ editor, isEmpty }: { editor: Editor; isEmpty: boolean }): JSX.Element {
  const play = usePlay();
  const { ui } = play;
  const { position } = editor;
  const whole = isWhole(position) ? position : undefined;
  const actions: [MessageId, (() => void) | undefined][] = [
    [
      'analysis.asText',
      () => ui.openDialog(<TextDialog position={isEmpty ? undefined : position} />),
    ],
    ['analysis.open', () => pickInto(play, editor)],
    [
      'analysis.copyLink',
      () => void copyText(ui, 'link', addressOf({ kind: 'position', position })),
    ],
    // A `.mine` file has no way to say that a side is cut, or that the total is unknown.
    ['analysis.save', whole && (() => download(formatMine(whole), formatBoardSize(whole), 'mine'))],
    ['analysis.clear', () => editor.clear()],
  ];
  const { width, height } = position;
  return (
    <>
      <div>
        <button
          type="button"
          title={say('analysis.size')}
          onClick={() => ui.openDialog(<SizeDialog editor={editor} />)}
        >
          {whole ? describeSize(whole) : say('analysis.grid', { width, height })}
          <Icon name="chevron" />
        </button>
      </div>
      {actions.map(
        ([label, run]) =>
          run && (
            <button key={label} type="button" onClick={run}>
              {say(label)}
            </button>
          ),
      )}
    </>
  );
}

export function ChoosePicture({ editor }: { editor: Editor }): JSX.Element {
  const play = usePlay();
  return (
    <button type="button" class="primary" onClick={() => pickInto(play, editor, PICTURES)}>
      {say('analysis.choosePicture')}
    </button>
  );
}

/** Of a game, it takes the position at the end. */
function pickInto(play: PlayArea, editor: Editor, attributes?: Record<string, string>): void {
  function use(content: FileContent): void {
    const position = positionOf(content);
    if (!position) throw new InputError('file', 'content', message('analysis.onlyMines'));
    editor.replace({ ...content, position });
  }
  pickFiles(([file]) => {
    play.ui.dismissNotice();
    const failure = say('analysis.notOpened', { file: quote(file!.name) });
    play.ui.attempt(openFile(play, file!, use), failure);
  }, attributes);
}
