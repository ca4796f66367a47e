import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Link } from '../../ui/link.tsx';
import type { Column } from '../../ui/table.tsx';
import { categoryName } from '../../widgets/categories.ts';

/** Each name leads to the same page, for that category alone. */
export function categoryColumn({ screen, part, query }: Route): Column<{ category: string }> {
  return {
    id: 'category',
    name: say('column.category'),
    place: 'title',
    cell: ({ category }) => (
      <Link to={{ screen, part, query: { player: query?.player, category } }}>
        {categoryName(category)}
      </Link>
    ),
  };
}
