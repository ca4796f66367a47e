import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { tidyName } from '../../../core/names.ts';
import { useData } from '../../data/data.ts';
import type { History } from '../../data/history.ts';
import type { NamedPlayer } from '../../data/named-players.ts';
import { savePlayer } from '../../data/storage/players.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Form, TextField } from '../../ui/fields.tsx';
import { nameFault, sameName } from '../../ui/names.ts';
import { Segments } from '../../ui/segments.tsx';
import { describeBestTime, describePlayer } from './describe.ts';
import './players.css';

/** How many players are offered for one tap. */
const MOST_OFFERED = 6;

interface PlayerPickerProps {
  question: string;
  history: History;
  onPick: (playerId: string) => void;
}

/** Those who played last are a tap away. Anyone else is found, or created, by name. */
export function PlayerPicker({ question, history, onPick }: PlayerPickerProps): JSX.Element {
  return (
    <fieldset class="player-picker">
      <legend>{question}</legend>
      {history.players.length > 1 && (
        <div class="row recent">
          {recentPlayers(history).map(({ id, name }) => (
            <button key={id} type="button" onClick={() => onPick(id)}>
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
      <ByName history={history} onPick={onPick} />
    </fieldset>
  );
}

/** By name, so that each stays in one place from game to game. */
function recentPlayers({ players, games }: History): NamedPlayer[] {
  const lastGame = new Map(games.map(({ playerId }, index) => [playerId, index]));
  const recency = ({ id }: NamedPlayer): number => lastGame.get(id) ?? -1;
  const recent = players.toSorted((a, b) => recency(b) - recency(a)).slice(0, MOST_OFFERED);
  return players.filter((player) => recent.includes(player));
}

type Asked = Omit<PlayerPickerProps, 'question'>;

function ByName({ history, onPick }: Asked): JSX.Element {
  const { attempt } = useUi();
  const { db } = useData();
  const kind = useSignal<'new' | 'existing'>(history.players.length > 1 ? 'existing' : 'new');
  const typed = useSignal('');
  /** Whether what is typed has been submitted and gave no single player. */
  const refused = useSignal(false);
  const creating = useSignal(false);
  const name = tidyName(typed.value);
  const namesakes = history.players.filter(
    (player) => sameName(player.givenName, name) || sameName(player.name, name),
  );
  const isUnknown = kind.value === 'existing' && namesakes.length === 0;
  const fault = nameFault(name) ?? (isUnknown ? say('players.notFound', { name }) : undefined);

  function create(): void {
    if (creating.value) return;
    creating.value = true;
    attempt(
      savePlayer(db, name).then(
        ({ id }) => onPick(id),
        (error: unknown) => {
          creating.value = false;
          throw error;
        },
      ),
    );
  }

  function submit(): void {
    if (fault || (kind.value === 'existing' && namesakes.length > 1)) refused.value = true;
    else if (kind.value === 'new') create();
    else onPick(namesakes[0]!.id);
  }

  function edit(change: () => void): void {
    change();
    refused.value = creating.value = false;
  }

  const shownFault = refused.value ? fault : undefined;
  return (
    <Form onSubmit={submit}>
      <Segments
        label={say('players.kind')}
        options={[
          { value: 'new', label: say('players.new') },
          { value: 'existing', label: say('players.existing') },
        ]}
        value={kind.value}
        onChange={(chosen) => edit(() => (kind.value = chosen))}
      />
      <div class="row fields">
        <TextField
          label={say('name.label')}
          value={typed.value}
          help={shownFault}
          invalid={shownFault !== undefined}
          onInput={(text) => edit(() => (typed.value = text))}
        />
        <button type="submit">{say('item.save')}</button>
      </div>
      {refused.value && isUnknown && !nameFault(name) && (
        <button type="button" onClick={create}>
          {say('players.createNamed', { name })}
        </button>
      )}
      {refused.value && !fault && (
        <Namesakes players={namesakes} history={history} onPick={onPick} />
      )}
    </Form>
  );
}

function Namesakes({ players, history, onPick }: { players: NamedPlayer[] } & Asked): JSX.Element {
  return (
    <fieldset class="namesakes">
      <legend>
        <span role="alert">{say('players.namesakes', { count: players.length })}</span>
      </legend>
      {players.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => onPick(id)}>
          <bdi>{name}</bdi> <small>{describePlayer(history, id)}</small>{' '}
          <small>{describeBestTime(history, id)}</small>
        </button>
      ))}
    </fieldset>
  );
}
