import { parseLink, type Link } from '../../formats/link.ts';
import { showAnalysis } from '../analysis/show.tsx';
import { settings } from '../settings/settings.ts';
import { closeAllDialogs } from '../ui/dialog.tsx';
import { dismissNotice, refuse } from '../ui/notices.tsx';
import { playLayout, session, shelveRunningGame, startGame } from './current.ts';

/** Acts on the link in the address bar, now and whenever it changes. */
export function followLinks(): void {
  followLink();
  addEventListener('hashchange', followLink);
}

/** Whether the address holds a link that can be followed. */
export function hasLink(): boolean {
  try {
    parseLink(location.hash);
    return true;
  } catch {
    return false;
  }
}

function followLink(): void {
  const { hash, pathname, search } = location;
  if (hash === '') return;
  history.replaceState(null, '', pathname + search);
  try {
    const link = parseLink(hash);
    dismissNotice();
    closeAllDialogs();
    if (link.kind !== 'position') shelveRunningGame();
    if (link.kind === 'new') startGame(link.size, link.deal);
    else if (link.kind === 'board') playLayout(link.layout, link.start);
    else showAnalysis(link.position);
  } catch (error) {
    refuse('That link could not be opened.', error);
  }
}

/** Until the mines are laid, all that can be shared is the kind of game. */
export function linkToGame(): Link {
  const { record, safeStart } = session.value.game;
  const { size, deal } = record.header;
  if (record.layout) return { kind: 'board', layout: record.layout, start: safeStart };
  return { kind: 'new', size, deal: deal === 'unknown' ? settings.value.deal : deal };
}
