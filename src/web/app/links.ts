import { parseLink } from '../../formats/link.ts';
import { causeOf } from '../platform/faults.ts';
import { say } from '../platform/language.ts';
import type { PlayArea } from '../session/play-area.ts';
import { analysePosition } from '../widgets/go-to.ts';
import { takeShared } from './shared.ts';

export async function followLink(play: PlayArea, fragment: string): Promise<void> {
  const { controller, ui, data } = play;
  if (fragment === '#shared') return openShared(play);
  if (fragment.startsWith('#/')) {
    ui.warn(say('link.noSuchPage'));
    return;
  }
  try {
    const link = parseLink(fragment);
    ui.dismissNotice();
    if (link.kind !== 'position') controller.shelveRunningGame();
    ui.closeAllDialogs();
    if (link.kind === 'new') controller.startGame(link.size, link.deal);
    else if (link.kind === 'board') controller.playLayout(link.layout, link.start);
    else await analysePosition(ui, data, link, { replace: true });
  } catch (error) {
    ui.warn(say('sentences', { first: say('link.refused'), next: causeOf(error) }));
  }
}

async function openShared(play: PlayArea): Promise<void> {
  const files = await takeShared().catch(() => []);
  const { warn, whenLoaded } = play.ui;
  if (files.length === 0) warn(say('analysis.nothingShared'));
  else await whenLoaded(import('./open-files.tsx'), ({ openFiles }) => openFiles(play, files, []));
}
