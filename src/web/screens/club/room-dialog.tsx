import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatBoardSize, LEVELS } from '../../../core/board-size.ts';
import type { Membership } from '../../data/club/membership.ts';
import { formatCount } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { Select } from '../../ui/select.tsx';
import { useBoardSelect } from './board-select.tsx';
import { describeMine } from './room-words.ts';
import { roomRoute } from './routes.ts';
import { useAct } from './use-club.ts';

const ROUNDS = [1, 2, 3, 5, 7, 10];
const PENALTY_SECONDS = [null, 5, 10, 20, 30, 60];
const MINUTES = [1, 2, 3, 5, 10, 20, 30, 60];

export function RoomDialog({ membership }: { membership: Membership }): JSX.Element {
  const { navigate, closeAllDialogs, closeDialog } = useUi();
  const act = useAct();
  const { size, select, fields } = useBoardSelect(LEVELS.Beginner);
  const [rounds, roundsSelect] = useSelect(say('race.rounds'), ROUNDS, 3, formatCount);
  const [penaltySeconds, mineSelect] = useSelect(
    say('race.mine'),
    PENALTY_SECONDS,
    10,
    describeMine,
  );
  const [roundMinutes, limitSelect] = useSelect(say('race.timeLimit'), MINUTES, 10, (count) =>
    say('race.minutes', { count }),
  );

  async function open(): Promise<void> {
    if (!size) return;
    const rules = { board: formatBoardSize(size), rounds, penaltySeconds, roundMinutes };
    const { id } = await membership.call('openRoom', rules);
    closeAllDialogs();
    navigate(roomRoute(id));
  }

  return (
    <Dialog title={say('race.open')}>
      <Form onSubmit={() => act(open)}>
        {select}
        {fields}
        {mineSelect}
        <div class="row">
          {roundsSelect}
          {limitSelect}
        </div>
        <div class="row end">
          <button type="button" onClick={closeDialog}>
            {say('action.cancel')}
          </button>
          <button type="submit" class="primary" disabled={!size} data-first>
            {say('race.open')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

function useSelect<Value>(
  label: string,
  values: readonly Value[],
  initial: Value,
  nameOf: (value: Value) => string,
): [Value, JSX.Element] {
  const index = useSignal(values.indexOf(initial));
  return [
    values[index.value]!,
    <Select
      label={label}
      options={values.map((value, at) => ({ value: String(at), label: nameOf(value) }))}
      value={String(index.value)}
      onChange={(at) => (index.value = Number(at))}
    />,
  ];
}
