import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { readHistory } from '../../data/history.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { labelOf, useCommands } from '../../ui/commands.ts';
import { useUi } from '../../ui/context.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Pages } from '../../ui/segments.tsx';
import { Select } from '../../ui/select.tsx';
import { categoryName } from '../../widgets/categories.ts';
import { playerOptions } from '../../widgets/players/describe.ts';
import { HistoryPage } from './history.tsx';
import { NothingYet } from './nothing-yet.tsx';
import { Reset } from './reset.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { ALL, select, type Selection } from './selection.ts';
import { StatisticsPage } from './statistics.tsx';
import { useQuery } from '../../widgets/scores/use-query.ts';
import '../../widgets/scores/scores.css';
import './progress.css';

interface Page {
  readonly part?: string;
  readonly label: MessageId;
  readonly Body: (selection: Selection) => JSX.Element;
}

const STATISTICS: Page = { label: 'progress.statistics', Body: StatisticsPage };
const SCORES: Page = { part: 'scores', label: 'progress.scores', Body: Scoreboard };
const PAGES = [
  STATISTICS,
  SCORES,
  { part: 'history', label: 'progress.history', Body: HistoryPage },
] as const;

const TOOLS = [
  { name: 'import', icon: 'M12 3v12M7 10l5 5 5-5M4 16v4h16v-4' },
  { name: 'backup', icon: 'M3 4h18v5H3zM5 9v11h14V9M10 13h4' },
] as const;

/** `?player` and `?category` say whose games to show, and `?game` marks one, in its own category. */
export function ProgressScreen(): JSX.Element {
  const { part, query = {} } = useUi().route.value;
  const { settings } = useData();
  const page = PAGES.find((each) => each.part === part) ?? STATISTICS;
  const stored = useStored(readHistory);
  const history = stored.data;
  const currentId = settings.value.playerId;
  const selection = useMemo(() => {
    if (!history) return undefined;
    const marked = query.game ? history.games.findLast(({ id }) => id === query.game) : undefined;
    return select(history, {
      playerId:
        history.players.find(({ id }) => id === query.player)?.id ?? marked?.playerId ?? currentId,
      category: query.category ?? marked?.category,
      isForScores: page === SCORES,
    });
  }, [history, currentId, query.player, query.category, query.game]);

  const isEmpty = history?.games.length === 0;
  const kept = { player: query.player, category: query.category ?? selection?.category };
  const pages = PAGES.map((each) => ({
    label: say(each.label),
    to: { screen: 'progress', part: each.part, query: kept } as const,
    current: each === page,
  }));
  return (
    <Screen
      title={say('place.progress')}
      size="wide"
      tools={
        <div class="progress-tools">
          {!isEmpty && <Pages label={say('progress.pages')} pages={pages} />}
          <Tools />
        </div>
      }
    >
      <div class={stored.fault && 'card sheet'}>
        <Loaded from={{ ...stored, data: selection }}>
          {(chosen) => (
            <div class="progress score-page">
              {!isEmpty && <Choosers selection={chosen} hasPlayer={page !== SCORES} />}
              {chosen.games.length > 0 || page === SCORES ? (
                <page.Body {...chosen} />
              ) : (
                <NothingYet text="progress.empty" />
              )}
              {!isEmpty && page !== SCORES && <ResetButton {...chosen} />}
            </div>
          )}
        </Loaded>
      </div>
    </Screen>
  );
}

function Tools(): JSX.Element {
  const commands = useCommands();
  return (
    <div class="row">
      {TOOLS.map(({ name, icon }) => {
        const label = say(labelOf(commands[name]));
        return (
          <button key={name} type="button" title={label} onClick={commands[name].run}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            <span>{label}</span>
          </button>
        );
      })}
    </div>
  );
}

function Choosers({
  selection,
  hasPlayer,
}: {
  selection: Selection;
  hasPlayer: boolean;
}): JSX.Element {
  const { history, playerId, category = ALL, categories } = selection;
  const { choose } = useQuery();
  const options = [...categories.keys()].map((key) => ({ value: key, label: categoryName(key) }));
  return (
    <div class="row choosers">
      {options.length > 0 && (
        <Select
          bare
          label={say('column.category')}
          options={[...options, { value: ALL, label: say('category.all') }]}
          value={category}
          onChange={(key) => choose({ category: key })}
        />
      )}
      {hasPlayer && history.players.length > 1 && (
        <Select
          bare
          label={say('column.player')}
          options={playerOptions(history)}
          value={playerId}
          onChange={(player) => choose({ player })}
        />
      )}
    </div>
  );
}

function ResetButton(selection: Selection): JSX.Element {
  const { openDialog } = useUi();
  return (
    <div class="row end">
      <button type="button" onClick={() => openDialog(<Reset {...selection} />)}>
        {say('reset.open')}
      </button>
    </div>
  );
}
