import { say } from '../../platform/language.ts';
import type { Column } from '../../ui/table.tsx';
import { rankColumn } from '../../widgets/columns.tsx';

export function placeColumn(): Column<{ place: number | null }> {
  const column = rankColumn();
  return {
    ...column,
    sortBy: undefined,
    cell: ({ place }) => place && column.cell({ rank: place }),
  };
}

export function nameColumn(): Column<{ name: string }> {
  return { id: 'player', name: say('column.player'), cell: ({ name }) => <bdi>{name}</bdi> };
}
