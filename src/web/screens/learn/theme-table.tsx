import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Attempt } from '../../../formats/attempt.ts';
import { isThemeId, THEME, type ThemeId } from '../../../patterns/themes.ts';
import { LESSON_IDS } from '../../../training/course.ts';
import { RECENT, themeRecords, type ThemeRecord } from '../../../training/record.ts';
import { dueThemes } from '../../../training/schedule.ts';
import { formatCount, formatPercent } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Link } from '../../ui/link.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { TabbedPage } from './page.tsx';
import { drillRoute } from './routes.ts';
import './theme-table.css';

interface Row extends Partial<ThemeRecord> {
  readonly theme: ThemeId;
  readonly isDue: boolean;
}

/** Each theme's success, lately and before, with the way to its drill. */
export function ThemeTable({ log }: { log: readonly Attempt[] }): JSX.Element {
  const rows = useMemo(() => {
    const records = themeRecords(log);
    const due = dueThemes(log, Date.now());
    return LESSON_IDS.filter(isThemeId).map((theme) => ({
      theme,
      isDue: due.includes(theme),
      ...records.get(theme),
    }));
  }, [log]);
  const columns: Column<Row>[] = [
    {
      id: 'theme',
      name: say('themes.theme'),
      cell: ({ theme, isDue }) => (
        <>
          <Link to={drillRoute(theme)}>{say(THEME[theme].name)}</Link>{' '}
          {isDue && <span class="badge amber">{say('themes.due')}</span>}
        </>
      ),
    },
    {
      id: 'tried',
      name: say('themes.tried'),
      numeric: true,
      cell: ({ tried = 0 }) => formatCount(tried),
    },
    {
      id: 'earlier',
      name: say('themes.earlier'),
      numeric: true,
      cell: (row) => formatShare(row.earlier),
    },
    { id: 'recent', name: say('themes.recent', { count: RECENT }), numeric: true, cell: Latest },
  ];
  return (
    <TabbedPage>
      <div class="card sheet theme-table">
        <p>{say('themes.how')}</p>
        <Table label={say('learn.themes')} {...{ columns, rows }} limit={rows.length} />
      </div>
    </TabbedPage>
  );
}

function formatShare(share: number | undefined): string {
  return share === undefined ? formatPercent(share) : say('themes.share', { share });
}

/** A solved puzzle is a tall bar and a miss a short one, the latest last. */
function Latest({ latest = [], recent }: Row): JSX.Element {
  return (
    <span class="latest">
      <span aria-hidden="true">
        {latest.map((solved) => (
          <i class={solved ? 'solved' : undefined} />
        ))}
      </span>
      <b>{formatShare(recent)}</b>
    </span>
  );
}
