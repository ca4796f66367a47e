import { finalLayout } from '../../core/game-state.ts';
import { message } from '../../messages/message.ts';
import { addressOf } from '../platform/address.ts';
import { copyText } from '../ui/clipboard.tsx';
import { askToDisclose, disclose } from './disclosure.tsx';
import type { PlayArea } from './play-area.ts';

export function copyLink(play: PlayArea): void {
  askToDisclose(
    play,
    { title: 'command.copyLink', cost: 'link.cost', action: 'link.confirm' },
    () => copy(play),
  );
}

async function copy(play: PlayArea): Promise<void> {
  const { safeStart, header } = play.controller.session.game;
  const recording = await disclose(play, 'link');
  if (!recording) return;
  const layout = finalLayout(recording.record);
  // Until the mines are laid, all that can be shared is the kind of game.
  const deal = header.deal === 'unknown' ? play.data.settings.value.deal : header.deal;
  const address = addressOf(
    layout ? { kind: 'board', layout, start: safeStart } : { kind: 'new', size: header.size, deal },
  );
  await copyText(play.ui, 'link', address, message(layout ? 'link.sameBoard' : 'link.newGame'));
}
