import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LEVELS } from '../../../core/board-size.ts';
import type { Grade } from '../../../core/grade.ts';
import { groupBy } from '../../../core/group-by.ts';
import { Legend } from '../../widgets/metrics/metric-list.tsx';
import { categoryKey, type Summary } from '../../../scoring/summary.ts';
import type { Settings } from '../../data/settings/schema.ts';
import { useStored } from '../../data/use-stored.ts';
import { Screen } from '../../ui/screen.tsx';
import { Choice } from '../../ui/fields.tsx';
import { GRADE_OPTIONS } from '../../widgets/grades.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { Table } from '../../ui/table.tsx';
import { categoryName, sortCategories } from '../../widgets/categories.ts';
import { BBBV, DATE, MARKS, playerColumn, RANK, SPEED, TIME } from '../../widgets/columns.tsx';
import { readHistory, type History } from '../../data/history.ts';
import { rank, setsTime } from '../../../scoring/ranking.ts';
import { useData } from '../../data/data.ts';

const VIEWS = [
  { value: 'all', label: 'All wins' },
  { value: 'best', label: 'Each player’s best' },
] as const;

/** Opens at the category of the marked game, if there is one. */
export function Scoreboard({ markedId }: { markedId?: string }): JSX.Element {
  const { settings } = useData();
  const stored = useStored(readHistory);
  const marked = stored.data?.games.findLast(({ id }) => id === markedId);
  const view = useSignal<'all' | 'best'>('all');
  return (
    <Screen title="Scoreboard" size="wide">
      <Loaded from={stored}>
        {(history) => (
          <>
            <Choice
              legend="Show"
              options={VIEWS}
              value={view.value}
              onChange={(chosen) => (view.value = chosen)}
            />
            {winsByCategory(history.games, settings.value).map(([category, wins]) => (
              <Scores
                key={category}
                {...{ category, wins, history, marked }}
                bestOnly={view.value === 'best'}
              />
            ))}
            <Legend metrics={['bbbv', 'bbbvPerSecond']} />
            <small>
              Losses and practice games never rank, and a win by the first click alone sets no time.
            </small>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

/** Every category that has a win, and then the levels that have none. */
function winsByCategory(
  games: readonly Summary[],
  { deal, winByFlags }: Settings,
): [string, Summary[]][] {
  const wins = groupBy(games.filter(setsTime), ({ category }) => category);
  const levels = Object.values(LEVELS).map((size) =>
    categoryKey({ origin: 'dealt', size, deal, winRule: winByFlags ? 'flags' : 'open' }),
  );
  return [...sortCategories(wins.keys()), ...levels.filter((level) => !wins.has(level))].map(
    (category) => [category, wins.get(category) ?? []],
  );
}

interface ScoresProps {
  category: string;
  wins: Summary[];
  history: History;
  bestOnly: boolean;
  marked?: Summary;
}

function Scores({ category, wins, history, bestOnly, marked }: ScoresProps): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (category === marked?.category) section.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const name = categoryName(category);
  const grade = useSignal<Grade | 'any'>('any');
  const listed = wins.filter((win) => grade.value === 'any' || win.grade === grade.value);
  return (
    <section ref={section} aria-label={name}>
      <div class="row heading-bar">
        <h3>{name}</h3>
        {wins[0]?.grade && (
          <Select
            label="Grade"
            options={GRADE_OPTIONS}
            value={grade.value}
            onChange={(chosen) => (grade.value = chosen)}
          />
        )}
      </div>
      {listed.length === 0 ? (
        <small>No scores yet.</small>
      ) : (
        <Table
          label={`Best times, ${name}`}
          columns={[RANK, playerColumn(history), TIME, BBBV, SPEED, DATE, MARKS]}
          rows={rank(listed, { bestOnly })}
          isCurrent={({ id }) => id === marked?.id}
          limit={25}
        />
      )}
    </section>
  );
}
