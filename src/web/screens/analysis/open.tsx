// Takes whatever was brought to the app to the place that shows it.

import { InputError, orRefusal } from '../../../core/input-error.ts';
import type { FileContent } from '../../../formats/content.ts';
import { findOwnLink } from '../../../formats/pasted.ts';
import { readFile } from '../../../formats/read-file.ts';
import { UnclearText } from '../../../formats/typed/typed.ts';
import { isPicture } from '../../data/picture/read.ts';
import { contentOf } from '../../platform/files/read.ts';
import { parseRoute } from '../../platform/route.ts';
import type { PlayArea } from '../../session/play-area.ts';
import { analysePosition, reviewRecording } from '../../widgets/go-to.ts';
import { PictureDialog } from './picture-dialog.tsx';
import { ReadingsDialog } from './readings-dialog.tsx';

/** The address of a screen, such as a daily board or a puzzle, anywhere in a text. */
const ADDRESS = /https?:\/\/[^\s#]*(#\/[^\s)\]>"]*[\w=-])/;

/** `use` gets what the file holds, unless it is a picture or the person must first be asked. */
export async function openFile(
  play: PlayArea,
  file: File,
  use = (content: FileContent): void => openContent(play, content),
): Promise<void> {
  if (await isPicture(file)) {
    play.ui.closeAllDialogs();
    play.ui.openDialog(<PictureDialog file={file} />);
  } else {
    await contentOf(file).then(use, (error: unknown) => askIfUnclear(play, error));
  }
}

/** @throws InputError if it holds no link, position or board. */
export function openText(play: PlayArea, text: string): void {
  const { controller, ui } = play;
  const link = orRefusal(() => findOwnLink(text));
  const route = parseRoute(ADDRESS.exec(text)?.[1] ?? '');
  if (!(link instanceof InputError) && link?.kind === 'new') {
    ui.closeAllDialogs();
    play.switchTo(() => controller.startGame(link.size, link.deal));
  } else if (route && route.screen !== 'play') {
    ui.closeAllDialogs();
    ui.navigate(route);
  } else {
    try {
      openContent(play, readFile(new TextEncoder().encode(text)));
    } catch (error) {
      askIfUnclear(play, error);
    }
  }
}

function openContent(play: PlayArea, content: FileContent): void {
  const { controller, ui, data } = play;
  ui.closeAllDialogs();
  if (content.kind === 'position') {
    void analysePosition(ui, data, content);
  } else if (content.kind === 'layout') {
    play.switchTo(() => controller.playLayout(content.layout, content.start, content.position));
  } else if (content.format === 'surefoot' && content.recording.elapsedMs !== undefined) {
    play.switchTo(() => controller.playCopy(content.recording));
  } else {
    reviewRecording(ui, content.recording, { replay: '' });
  }
}

function askIfUnclear({ ui }: PlayArea, error: unknown): void {
  if (!(error instanceof UnclearText)) throw error;
  ui.openDialog(<ReadingsDialog readings={error.readings} />);
}
