import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { RoomListing } from '../../../club/answers.ts';
import { formatBoardSize, parseBoardSize } from '../../../core/board-size.ts';
import { DEALS, possibleDeal, type Deal } from '../../../core/deal.ts';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { bbbvRangeFor } from '../../data/settings/range.ts';
import { sizeName } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Form } from '../../ui/fields.tsx';
import { Link } from '../../ui/link.tsx';
import { Select } from '../../ui/select.tsx';
import { useBoardSelect } from './board-select.tsx';
import { Answered, ClubPage } from './frame.tsx';
import { RoomDialog } from './room-dialog.tsx';
import { describeRules, roomName } from './room-words.ts';
import { gameRoute, roomRoute } from './routes.ts';
import { useAct, useAnswer, useMembership } from './use-club.ts';

const DEAL_NAMES: Record<Deal, MessageId> = {
  safe: 'picker.safe',
  opening: 'picker.opening',
  'no-guess': 'picker.noGuess',
};

export function HomePage(): JSX.Element {
  return (
    <ClubPage>
      <div class="club-halves">
        <Races />
        <NewGame />
      </div>
    </ClubPage>
  );
}

function Races(): JSX.Element {
  const { openDialog } = useUi();
  const membership = useMembership();
  const answer = useAnswer((call) => call('rooms', {}), [], 'rooms');
  return (
    <section class="card sheet stack" aria-label={say('race.all')}>
      <h3>{say('race.all')}</h3>
      <Answered from={answer}>
        {({ rooms }) =>
          rooms.length === 0 ? (
            <p class="club-note">{say('race.noRooms')}</p>
          ) : (
            <ul class="items">
              {rooms.map((room) => (
                <RoomRow key={room.id} room={room} />
              ))}
            </ul>
          )
        }
      </Answered>
      <button
        type="button"
        class={answer.data?.rooms.length ? 'large' : 'primary large'}
        onClick={() => openDialog(<RoomDialog membership={membership} />)}
      >
        {say('race.open')}
      </button>
    </section>
  );
}

function RoomRow({ room }: { room: RoomListing }): JSX.Element {
  const { navigate } = useUi();
  const { call, member } = useMembership();
  const act = useAct();
  const isIn = room.players.some(({ id }) => id === member.value.id);
  async function enter(): Promise<void> {
    if (!isIn) await call('joinRoom', { room: room.id });
    navigate(roomRoute(room.id));
  }
  return (
    <li>
      <div class="about">
        <Link to={roomRoute(room.id)}>{roomName(room)}</Link>{' '}
        <span class={room.racing ? 'badge amber' : 'badge'}>
          {say('race.players', { count: room.players.length })}
        </span>
        <small>{describeRules(room)}</small>
      </div>
      <button type="button" class="primary" onClick={() => act(enter)}>
        {say(isIn ? 'daily.continue' : 'club.join')}
      </button>
    </li>
  );
}

/** A game by the player's own settings. As in solo play, a new one abandons the one before. */
function NewGame(): JSX.Element {
  const { navigate } = useUi();
  const { settings, changeSettings } = useData();
  const { call } = useMembership();
  const act = useAct();
  const { size, select, fields } = useBoardSelect(settings.peek().size);
  const deal = useSignal(settings.peek().deal);
  const games = useAnswer(() => call('unfinishedGames', {}), []).data?.games ?? [];
  const unfinished = games.filter(({ day, room }) => !day && !room);

  async function start(): Promise<void> {
    if (!size) return;
    const { winByFlags, guesses, questionMarks } = settings.value;
    const { id } = await call('newGame', {
      board: formatBoardSize(size),
      deal: possibleDeal(size, deal.value),
      winRule: winByFlags ? 'flags' : 'open',
      guesses,
      questionMarks,
    });
    changeSettings({ size, deal: deal.value, bbbvRange: bbbvRangeFor(size, settings.value) });
    navigate(gameRoute(id));
    await Promise.allSettled(unfinished.map((game) => call('abandon', { game: game.id })));
  }

  return (
    <section class="card sheet stack" aria-label={say('club.game')}>
      <div>
        <h3>{say('club.game')}</h3>
        <small>{say('club.game.remark')}</small>
      </div>
      <Form onSubmit={() => act(start)}>
        <div class="row">
          {select}
          <Select
            label={say('picker.deal')}
            options={DEALS.map((value) => ({ value, label: say(DEAL_NAMES[value]) }))}
            value={deal.value}
            onChange={(chosen) => (deal.value = chosen)}
          />
        </div>
        {fields}
        <button type="submit" class="large" disabled={!size}>
          {say('command.newGame')}
        </button>
      </Form>
      {unfinished.map(({ id, board }) => (
        <Link key={id} to={gameRoute(id)} class="button">
          {say('daily.action', {
            action: say('daily.continue'),
            board: sizeName(parseBoardSize(board)),
          })}
        </Link>
      ))}
    </section>
  );
}
