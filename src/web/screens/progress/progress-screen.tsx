import type { JSX } from 'preact';
import { useUi } from '../../ui/context.ts';
import { Scoreboard } from './scoreboard.tsx';
import { StatisticsPage } from './statistics-page.tsx';

export function ProgressScreen(): JSX.Element {
  const { part, query = {} } = useUi().route.value;
  if (part === 'scores') return <Scoreboard markedId={query.game} />;
  return <StatisticsPage playerId={query.player} category={query.category} />;
}
