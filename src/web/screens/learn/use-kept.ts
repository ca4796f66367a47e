import { useData } from '../../data/data.ts';
import { useUi } from '../../ui/context.ts';

/** What a page keeps in the browser's history, so that a reload returns to it. It is one player's. */
export function useKept<Value>(): [kept: Value | undefined, keep: (value?: Value) => void] {
  const { route, navigate } = useUi();
  const { playerId } = useData().settings.value;
  const payload = route.peek().payload as { playerId: string; value?: Value } | null | undefined;
  return [
    payload?.playerId === playerId ? payload.value : undefined,
    (value) => navigate(route.peek(), { replace: true, payload: { playerId, value } }),
  ];
}
