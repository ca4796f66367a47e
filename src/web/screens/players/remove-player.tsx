// Both questions read for themselves, so that they follow what other tabs do while they are open.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { counts } from '../../../messages/counts.ts';
import { message, sentences } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { readHistory, type History } from '../../data/history.ts';
import { readAttempts } from '../../data/storage/attempts.ts';
import { deletePlayer, mergePlayer } from '../../data/storage/players.ts';
import { readShelf } from '../../data/storage/shelf.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';
import { BackUpFirst } from '../../widgets/back-up-first.tsx';
import { describePlayer, gamesOf } from '../../widgets/players/describe.ts';

export function MergePlayer({ id }: { id: string }): JSX.Element | null {
  const { closeDialog, attempt } = useUi();
  const { db } = useData();
  const history = useHistoryWith(id);
  const chosenId = useSignal('');
  if (!history) return null;

  const options = history.players
    .filter((other) => other.id !== id)
    .map(({ id: value, name }) => ({ value, label: name, detail: describePlayer(history, value) }));
  // Nobody is chosen beforehand, so that a stray tap merges nothing.
  const isChosen = options.some(({ value }) => value === chosenId.value);
  function merge(): void {
    closeDialog();
    attempt(mergePlayer(db, id, chosenId.value));
  }
  return (
    <Dialog title={say('players.mergeTitle', { name: history.nameOf(id) })}>
      <Form onSubmit={merge}>
        <Choice
          legend={say('players.mergeInto', { count: gamesOf(history, id).length })}
          options={options}
          value={chosenId.value}
          onChange={(heirId) => (chosenId.value = heirId)}
        />
        <p>{say('players.mergeCost')}</p>
        <div class="row end">
          <button type="button" data-first onClick={closeDialog}>
            {say('action.cancel')}
          </button>
          <button type="submit" class="primary" disabled={!isChosen}>
            {say('players.merge')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export function DeletePlayer({ id }: { id: string }): JSX.Element | null {
  const { attempt, warn } = useUi();
  const { db } = useData();
  const history = useHistoryWith(id);
  const { data: saves = [] } = useStored(readShelf);
  const { data: attempts = [] } = useStored(readAttempts);
  if (!history) return null;

  const hasTrained = attempts.some(({ playerId }) => playerId === id);
  const count = gamesOf(history, id).length;
  const unfinished = saves.filter(({ playerId }) => playerId === id).length;
  async function remove(): Promise<void> {
    if (!(await deletePlayer(db, id, count))) warn(say('players.countChanged'));
  }
  return (
    <Confirm
      title={say('players.deleteTitle', { name: history.nameOf(id) })}
      text={say(
        sentences(
          message('players.deleteCost', { count }),
          ...(hasTrained ? [message('players.deleteAttempts')] : []),
          ...counts({ 'players.deleteSaves': unfinished }),
        ),
      )}
      action={say('item.delete')}
      extra={(count > 0 || hasTrained) && <BackUpFirst />}
      run={() => attempt(remove())}
    />
  );
}

/** The history, for a question about one player. If that player is gone, the question closes. */
function useHistoryWith(id: string): History | undefined {
  const { closeAllDialogs } = useUi();
  const { data: history, fault } = useStored(readHistory);
  const isGone = fault !== undefined || history?.players.every((player) => player.id !== id);
  useLayoutEffect(() => {
    if (isGone) closeAllDialogs();
  }, [isGone]);
  return isGone ? undefined : history;
}
