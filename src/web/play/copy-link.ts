import { copyText } from '../ui/clipboard.tsx';
import { session } from './current.ts';
import { addressOf } from './address.ts';
import { linkToGame } from './links.ts';

export async function copyLink(): Promise<void> {
  const link = linkToGame();
  const spoils = session.value.game.keepsSecret;
  if (spoils) session.value.useAid('link');
  const remark = spoils
    ? 'The link shows where the mines are, so this game is now practice.'
    : link.kind === 'new'
      ? 'The mines are not laid yet, so the link starts a new game of this size.'
      : 'The link opens this same board, as practice.';
  await copyText('Link', addressOf(link), remark);
}
