import type { JSX } from 'preact';
import type { Entrant } from '../../../formats/challenge.ts';
import { useData } from '../../data/data.ts';
import { readPlayers } from '../../data/storage/players.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { SendDialog } from './send-dialog.tsx';

interface SendProps {
  win: Entrant;
  /** Whether it answers a challenge. */
  isReply: boolean;
}

export function SendButton({ win, isReply }: SendProps): JSX.Element {
  const { openDialog } = useUi();
  const { playerId } = useData().settings.value;
  const { data: players } = useStored(readPlayers);
  const name = players?.find(({ id }) => id === playerId)?.name ?? '';
  const title = say(isReply ? 'challenge.sendBack' : 'challenge.send');
  return (
    <button
      type="button"
      onClick={() => openDialog(<SendDialog win={{ ...win, name }} title={title} />)}
    >
      <Icon name="people" /> {title}
    </button>
  );
}
