import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import { BackUpFirst } from '../../widgets/back-up-first.tsx';
import { categoryName } from '../../widgets/categories.ts';
import type { History } from '../../data/history.ts';
import { deleteGames } from '../../data/storage/history.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

interface ResetProps {
  history: History;
  playerId: string;
  category?: string;
}

export function Reset({ history, playerId, category }: ResetProps): JSX.Element {
  const { closeDialog, attempt } = useUi();
  const { db } = useData();
  const name = history.nameOf(playerId);
  const own = history.games.filter((game) => game.playerId === playerId);
  const scopes = [
    ...(category
      ? [
          {
            value: 'category',
            label: 'This category',
            detail: `${name} on ${categoryName(category)}`,
            games: own.filter((game) => game.category === category),
          },
        ]
      : []),
    { value: 'player', label: 'This player', detail: `${name} in every category`, games: own },
    {
      value: 'everything',
      label: 'Everything',
      detail: 'Every player’s games',
      games: history.games,
    },
  ];
  const scope = useSignal(scopes[0]!.value);
  const { games } = scopes.find(({ value }) => value === scope.value)!;

  function reset(): void {
    closeDialog();
    attempt(
      deleteGames(
        db,
        games.map(({ id }) => id),
      ),
    );
  }

  return (
    <Dialog title="Reset statistics">
      <Form onSubmit={reset}>
        <Choice
          legend="What to reset"
          options={scopes}
          value={scope.value}
          onChange={(chosen) => (scope.value = chosen)}
        />
        <p aria-live="polite">
          This deletes <b>{counted(games.length, 'finished game')}</b> for good, with their scores
          and replays. Players, saved games and settings stay.
        </p>
        <div class="row end">
          <BackUpFirst />
          <button type="button" data-first onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" class="primary" disabled={games.length === 0}>
            Reset
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
