import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Player } from '../../../formats/backup.ts';
import type { History } from '../../data/history.ts';
import { savePlayer } from '../../data/storage/players.ts';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { nameFault, sameName, tidyName } from '../../ui/names.ts';
import { describePlayer } from './describe.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';
import './players.css';

const KINDS = [
  { value: 'new', label: 'New player' },
  { value: 'existing', label: 'Existing player' },
] as const;

interface PlayerPickerProps {
  question: string;
  history: History;
  onPick: (playerId: string) => void;
}

export function PlayerPicker({ question, history, onPick }: PlayerPickerProps): JSX.Element {
  const { attempt } = useUi();
  const { db } = useData();
  const kind = useSignal<'new' | 'existing'>(history.players.length > 1 ? 'existing' : 'new');
  const typed = useSignal('');
  /** Whether what is typed has been submitted and gave no single player. */
  const refused = useSignal(false);
  const creating = useSignal(false);
  const name = tidyName(typed.value);
  const namesakes = history.players.filter((player) =>
    [player.givenName, player.name].some((each) => sameName(each, name)),
  );
  const isUnknown = kind.value === 'existing' && namesakes.length === 0;
  const fault = nameFault(name) ?? (isUnknown ? `There is no player called “${name}”.` : undefined);

  function create(): void {
    if (creating.value) return;
    creating.value = true;
    attempt(
      savePlayer(db, name)
        .then(({ id }) => onPick(id))
        .finally(() => (creating.value = false)),
    );
  }

  function submit(): void {
    if (fault || (kind.value === 'existing' && namesakes.length > 1)) refused.value = true;
    else if (kind.value === 'new') create();
    else onPick(namesakes[0]!.id);
  }

  function edit(change: () => void): void {
    change();
    refused.value = false;
  }

  const shownFault = refused.value ? fault : undefined;
  return (
    <div class="player-picker">
      <Form onSubmit={submit}>
        <Choice
          legend={question}
          options={KINDS}
          value={kind.value}
          onChange={(chosen) => edit(() => (kind.value = chosen))}
        />
        <div class="row fields">
          <TextField
            label="Name"
            value={typed.value}
            help={shownFault}
            invalid={shownFault !== undefined}
            onInput={(text) => edit(() => (typed.value = text))}
          />
          <button type="submit">Save</button>
        </div>
        {refused.value && isUnknown && !nameFault(name) && (
          <button type="button" onClick={create}>
            Create “{name}”
          </button>
        )}
        {refused.value && !fault && (
          <Namesakes players={namesakes} history={history} onPick={onPick} />
        )}
      </Form>
    </div>
  );
}

function Namesakes({
  players,
  history,
  onPick,
}: { players: Player[] } & Omit<PlayerPickerProps, 'question'>): JSX.Element {
  return (
    <fieldset class="namesakes">
      <legend>
        <span role="alert">{players.length} players have that name. Which one?</span>
      </legend>
      {players.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => onPick(id)}>
          <bdi>{name}</bdi> <small>{describePlayer(history, id)}</small>
        </button>
      ))}
    </fieldset>
  );
}
