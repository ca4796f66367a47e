import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isRefusal, clubCauseOf } from '../../data/club/api.ts';
import type { Club } from '../../data/club/club.ts';
import { useData } from '../../data/data.ts';
import { readPlayers } from '../../data/storage/players.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Form, TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { nameFault } from '../../ui/names.ts';
import { Say } from '../../ui/say.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useAct } from './use-club.ts';

/** Asks for a name, or offers a member whom this device has already. */
export function JoinPage({ club }: { club: Club }): JSX.Element {
  const act = useAct();
  const shutOut = club.membership.value?.token;
  const others = club.kept.value.keys.filter(({ token, name }) => name && token !== shutOut);
  return (
    <Screen title={say('place.club')}>
      <div class="card sheet stack club-join">
        <Icon name="people" />
        <h3>{say('club.join.title')}</h3>
        <p>{say(shutOut ? 'club.join.shutOut' : 'club.join.lead')}</p>
        <NameForm club={club} />
        {others.map((key) => (
          <button key={key.memberId} type="button" onClick={() => act(() => club.use(key))}>
            <span>
              <Say id="club.join.continueAs" values={{ name: key.name }} />
            </span>
          </button>
        ))}
      </div>
    </Screen>
  );
}

function NameForm({ club }: { club: Club }): JSX.Element {
  const { warn } = useUi();
  const act = useAct();
  const { playerId } = useData().settings.value;
  const localName = useStored(readPlayers).data?.find(({ id }) => id === playerId)?.name;
  const typed = useSignal<string | undefined>(undefined);
  const fault = useSignal<string | undefined>(undefined);
  const name = typed.value ?? localName ?? '';
  useLayoutEffect(() => void (typed.value = fault.value = undefined), [playerId]);

  async function join(): Promise<void> {
    fault.value = nameFault(name);
    if (fault.value) return;
    try {
      await club.join(name);
      if (!club.isStored) warn(say('club.notStored'));
    } catch (error) {
      fault.value = isRefusal(error, 'name-taken') ? say('club.join.taken') : clubCauseOf(error);
    }
  }

  return (
    <Form onSubmit={() => act(join)}>
      <TextField
        label={say('name.label')}
        value={name}
        help={fault.value}
        invalid={fault.value !== undefined}
        onInput={(text) => (typed.value = text)}
      />
      <button type="submit" class="primary large">
        {say('club.join')}
      </button>
    </Form>
  );
}
