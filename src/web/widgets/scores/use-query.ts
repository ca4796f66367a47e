import type { Route } from '../../platform/route.ts';
import { useUi } from '../../ui/context.ts';
import type { Sorting } from '../../ui/table.tsx';

type Query = NonNullable<Route['query']>;

interface Choices {
  readonly query: Query;
  /** Changes some choices and keeps the rest. It adds no step for Back to undo. */
  readonly choose: (changes: Query) => void;
  readonly sorting: (usual: string) => Sorting;
}

/** A page's choices live in its address, so that a reload, or Back from a review, finds them. */
export function useQuery(): Choices {
  const { route, navigate } = useUi();
  const { screen, part, query = {} } = route.value;
  const choose = (changes: Query): void =>
    navigate({ screen, part, query: { ...query, ...changes } }, { replace: true });
  return {
    query,
    choose,
    sorting: (usual) => ({ order: query.sort ?? usual, onOrder: (sort) => choose({ sort }) }),
  };
}
