import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PlayerPicker } from '../../widgets/players/player-picker.tsx';
import { assignGame } from '../../data/storage/history.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useStored } from '../../data/use-stored.ts';
import { Table } from '../../ui/table.tsx';
import { categoryName } from '../../widgets/categories.ts';
import { playerColumn, rankColumn, timeColumn } from '../../widgets/columns.tsx';
import { readHistory, type History } from '../../data/history.ts';
import { rank } from '../../../scoring/ranking.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';

const TOP = 5;

/** Who won a ranked game, and where it stands. Nothing here takes the focus by itself. */
export function WinPanel({ id }: { id: string }): JSX.Element | null {
  const { data: history } = useStored(readHistory);
  const win = history?.games.findLast((game) => game.id === id);
  if (!history || !win) return null;
  return (
    <>
      <Winner history={history} win={win} />
      <Ranking history={history} win={win} />
    </>
  );
}

function Winner({ history, win }: { history: History; win: Summary }): JSX.Element {
  const { attempt } = useUi();
  const { db, changeSettings } = useData();
  const { board } = usePlay();
  const asking = useSignal(history.players.length === 1);

  async function credit(playerId: string): Promise<void> {
    await assignGame(db, win.id, playerId);
    changeSettings({ playerId });
    asking.value = false;
    board.focus();
  }

  if (asking.value)
    return (
      <PlayerPicker
        question="Who won?"
        history={history}
        onPick={(playerId) => attempt(credit(playerId))}
      />
    );
  return (
    <p class="winner">
      Won by{' '}
      <b>
        <bdi>{history.nameOf(win.playerId)}</bdi>
      </b>{' '}
      (
      <button type="button" class="link" onClick={() => (asking.value = true)}>
        change
      </button>
      )
    </p>
  );
}

function Ranking({ history, win }: { history: History; win: Summary }): JSX.Element {
  const { navigate } = useUi();
  const scores = rank(history.games.filter(({ category }) => category === win.category));
  const own = scores.find(({ id }) => id === win.id);
  const rows = scores.filter((score) => score.rank <= TOP || score === own);
  return (
    <>
      <div>
        <h3>
          {own?.rank === 1
            ? 'Best time!'
            : own
              ? `Rank ${own.rank} of ${scores.length}`
              : 'Won by the first click'}
        </h3>
        <small>
          {own ? categoryName(win.category) : 'That counts as a win, but sets no time.'}
        </small>
      </div>
      {rows.length > 0 && (
        <Table
          label="Top five"
          columns={[rankColumn(), playerColumn(history), timeColumn()]}
          rows={rows}
          isCurrent={(score) => score === own}
        />
      )}
      <button
        type="button"
        onClick={() => navigate({ screen: 'progress', part: 'scores', query: { game: win.id } })}
      >
        All high scores
      </button>
    </>
  );
}
