import { useLayoutEffect } from 'preact/hooks';
import type { Room } from '../../../club/answers.ts';
import { useMembership } from './use-club.ts';

/** Undefined until it has come, and null if there is no such room. */
export function useRoom(id: string): Room | null | undefined {
  const membership = useMembership();
  useLayoutEffect(() => membership.watch(id), []);
  const watched = membership.watched.value;
  return watched?.id === id ? watched.room : undefined;
}

export function useIsInCharge({ owner }: Room): boolean {
  const { id, isHost } = useMembership().member.value;
  return isHost || id === owner;
}
