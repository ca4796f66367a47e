import { parseLink } from '../../formats/link.ts';
import { say } from '../platform/language.ts';
import { causeOf } from '../platform/faults.ts';
import type { PlayArea } from '../session/play-area.ts';
import { analysePosition } from '../widgets/go-to.ts';

export async function followLink(
  { controller, ui, data }: PlayArea,
  fragment: string,
): Promise<void> {
  if (fragment.startsWith('#/')) return ui.warn(say('link.noSuchPage'));
  try {
    const link = parseLink(fragment);
    ui.dismissNotice();
    if (link.kind !== 'position') controller.shelveRunningGame();
    ui.closeAllDialogs();
    if (link.kind === 'new') controller.startGame(link.size, link.deal);
    else if (link.kind === 'board') controller.playLayout(link.layout, link.start);
    else await analysePosition(ui, data, link.position, { replace: true });
  } catch (error) {
    ui.warn(`${say('link.refused')} ${causeOf(error)}`);
  }
}
