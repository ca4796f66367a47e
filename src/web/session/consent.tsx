import type { JSX } from 'preact';
import type { MessageId } from '../../messages/message.ts';
import { useData } from '../data/data.ts';
import { say } from '../platform/language.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Toggle } from '../ui/fields.tsx';
import type { PlayArea } from './play-area.ts';

/** Runs an aid, having first said what it will cost if the game is still ranked. */
export function withConsent(
  { controller, ui, data }: PlayArea,
  { title, action }: Record<'title' | 'action', MessageId>,
  run: () => void,
): void {
  const { session } = controller;
  const { ranked, over } = session.game;
  if (ranked && data.settings.value.askBeforeAids) {
    ui.openDialog(
      <Confirm
        title={say(title)}
        text={say(over ? 'aid.costAfterLoss' : 'aid.cost')}
        action={say(action)}
        option={<AskAgain />}
        run={() => controller.session === session && run()}
      />,
    );
    return;
  }
  if (ranked) ui.notify(say('aid.nowPractice'));
  run();
}

function AskAgain(): JSX.Element {
  const { settings, changeSettings } = useData();
  return (
    <Toggle
      label={say('aid.doNotAsk')}
      checked={!settings.value.askBeforeAids}
      onChange={(checked) => changeSettings({ askBeforeAids: !checked })}
    />
  );
}
