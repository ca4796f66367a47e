import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useData } from '../../data/data.ts';
import { readHistory } from '../../data/history.ts';
import { deleteGames } from '../../data/storage/history.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';
import { Say } from '../../ui/say.tsx';
import { BackUpFirst } from '../../widgets/back-up-first.tsx';
import { categoryName } from '../../widgets/categories.ts';
import type { Selection } from './selection.ts';

/** It follows the database, so the count is right whatever another tab or a backup brings. */
export function Reset({ history: atFirst, playerId, category }: Selection): JSX.Element {
  const { closeDialog, attempt } = useUi();
  const { db } = useData();
  const history = useStored(readHistory).data ?? atFirst;
  const name = history.nameOf(playerId);
  const own = history.games.filter((game) => game.playerId === playerId);
  const scopes = [
    category && {
      value: 'category',
      label: say('reset.category'),
      detail: say('category.with', { name, detail: categoryName(category) }),
      games: own.filter((game) => game.category === category),
    },
    { value: 'player', label: say('reset.player'), detail: name, games: own },
    {
      value: 'everything',
      label: say('reset.everything'),
      detail: say('reset.everyone'),
      games: history.games,
    },
  ].filter((each) => typeof each === 'object');
  const scope = useSignal(scopes[0]!.value);
  const ids = scopes.find(({ value }) => value === scope.value)!.games.map(({ id }) => id);

  function reset(): void {
    closeDialog();
    attempt(deleteGames(db, ids));
  }

  return (
    <Dialog title={say('reset.title')}>
      <Form onSubmit={reset}>
        <Choice
          legend={say('reset.scope')}
          options={scopes}
          value={scope.value}
          onChange={(chosen) => (scope.value = chosen)}
        />
        <p aria-live="polite">
          <Say id="reset.warning" values={{ count: ids.length }} />
        </p>
        <div class="row end">
          <BackUpFirst />
          <button type="button" data-first onClick={closeDialog}>
            {say('action.cancel')}
          </button>
          <button type="submit" class="primary" disabled={ids.length === 0}>
            {say('reset.action')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
