import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { useUi } from '../../ui/context.ts';
import { useAct } from './use-club.ts';

export type AskFirst = (title: MessageId, text: string, action: () => Promise<unknown>) => void;

/** Like `useAct`, for what cannot be undone. The title is also the label of the button. */
export function useConfirm(): AskFirst {
  const { openDialog } = useUi();
  const act = useAct();
  return (title, text, action) =>
    openDialog(
      <Confirm title={say(title)} text={text} action={say(title)} run={() => act(action)} />,
    );
}
