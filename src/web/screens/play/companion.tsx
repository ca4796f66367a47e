import type { JSX } from 'preact';
import type { GameView } from '../../../core/game-state.ts';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Link } from '../../ui/link.tsx';
import { Tips } from './tips.tsx';

const Counters = lazy(async () => (await import('./counters.tsx')).Counters);
const Bests = lazy(async () => (await import('./bests.tsx')).Bests);

/** What stands by a game until it ends. It takes only the room that nothing else wants. */
export function Companion(): JSX.Element {
  const { settings } = useData();
  const { game } = usePlay().controller.session;
  const { noGuessGame } = useCommands();
  const { data: hasHistory } = useStored(
    async (db) => (await db.read('records', (store) => store.getAllKeys(null, 1))).length > 0,
  );
  const [title, remark] = headingOf(game);
  const [least, most] = game.header.bbbvRange ?? [];
  return (
    <div class="companion">
      {settings.value.counters && <Counters />}
      <section class="card stack" aria-label={say('companion.name')}>
        <div>
          <h2>{say(title)}</h2>
          <small>{say(remark)}</small>
        </div>
        {least && most && <b>{say('range.name', { least, most })}</b>}
        {hasHistory && game.ranked && <Bests />}
        <div class="ways">
          {!game.header.day && (
            <Link to={{ screen: 'daily' }} class="button">
              <Icon name="calendar" /> {say('companion.daily')}
            </Link>
          )}
          {game.header.deal !== 'no-guess' && (
            <button type="button" onClick={noGuessGame.run}>
              <Icon name="check" /> {say('command.noGuessGame')}
            </button>
          )}
        </div>
      </section>
      <Tips />
    </div>
  );
}

function headingOf({ ranked, header }: GameView): [title: MessageId, remark: MessageId] {
  if (!ranked) return ['companion.practice', 'companion.practice.remark'];
  if (header.day) return ['companion.dailyBoard', 'companion.dailyBoard.remark'];
  if (header.guesses === 'strict') return ['companion.strict', 'picker.strict.detail'];
  if (header.deal === 'no-guess') return ['companion.noGuess', 'companion.noGuess.remark'];
  if (header.guesses) return ['companion.fair', 'picker.fair.detail'];
  return ['companion.ordinary', 'companion.ordinary.remark'];
}
