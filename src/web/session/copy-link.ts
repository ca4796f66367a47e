import { addressOf } from '../platform/address.ts';
import { say } from '../platform/language.ts';
import { copyText } from '../ui/clipboard.tsx';
import type { PlayArea } from './play-area.ts';

export async function copyLink({ controller, ui, data }: PlayArea): Promise<void> {
  const { keepsSecret, safeStart, header } = controller.session.game;
  const { layout } = controller.session.disclose('link').record;
  // Until the mines are laid, all that can be shared is the kind of game.
  const deal = header.deal === 'unknown' ? data.settings.value.deal : header.deal;
  const address = addressOf(
    layout ? { kind: 'board', layout, start: safeStart } : { kind: 'new', size: header.size, deal },
  );
  const remark = keepsSecret ? 'link.spoils' : layout ? 'link.sameBoard' : 'link.newGame';
  await copyText(ui, 'Link', address, say(remark));
}
