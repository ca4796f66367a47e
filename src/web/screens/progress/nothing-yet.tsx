import type { JSX } from 'preact';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import { PLAY } from '../../platform/route.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';

export function NothingYet({ text }: { text: MessageId }): JSX.Element {
  return (
    <div class="card">
      <Empty icon="chart" text={say(text)}>
        <Link to={PLAY} class="button primary large">
          {say('progress.play')}
        </Link>
      </Empty>
    </div>
  );
}
