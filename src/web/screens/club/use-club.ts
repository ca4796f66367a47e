import { useSignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Topic } from '../../../club/socket.ts';
import { clubCauseOf, type Call } from '../../data/club/api.ts';
import type { Membership } from '../../data/club/membership.ts';
import type { Stored } from '../../data/use-stored.ts';
import { useUi } from '../../ui/context.ts';

/** A busy club changes many times a second, and every open page would ask again each time. */
const LEAST_GAP_MS = 1000;

export const MembershipContext = createContext<Membership | undefined>(undefined);

export function useMembership(): Membership {
  return useContext(MembershipContext)!;
}

/**
 * What `ask` gets from the club. It is asked again when `inputs` change, when the club tells of a
 * change to `topic`, and after a break in the line. The last answer stays meanwhile.
 */
export function useAnswer<Data>(
  ask: (call: Call) => Promise<Data>,
  inputs: readonly unknown[],
  topic?: Topic,
): Stored<Data> {
  const { call, changes, connection } = useMembership();
  const answer = useSignal<Stored<Data>>({});
  useLayoutEffect(() => {
    let [isWanted, isAsking, isStale] = [true, false, false];
    let hasAnswer = false;
    async function askUntilFresh(): Promise<void> {
      isStale = true;
      if (isAsking) return;
      for (isAsking = true; isStale && isWanted;) {
        isStale = false;
        show(
          await ask(call).then(
            (data) => ({ data }),
            (error: unknown) => ({ fault: clubCauseOf(error) }),
          ),
        );
        await pause(LEAST_GAP_MS);
      }
      isAsking = false;
    }
    function show(next: Stored<Data>): void {
      if (!isWanted || (next.fault && hasAnswer)) return;
      hasAnswer = !next.fault;
      answer.value = next;
    }
    const stop = topic
      ? changes[topic].subscribe(() => void askUntilFresh())
      : connection.state.subscribe(() => void (hasAnswer || askUntilFresh()));
    return () => {
      isWanted = false;
      stop();
    };
  }, inputs);
  return answer.value;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Returns a way to do something in the club that says why it failed, and ignores a double tap. */
export function useAct(): (action: () => Promise<unknown>) => void {
  const { warn, dismissNotice } = useUi();
  const isBusy = useRef(false);
  return (action) => {
    if (isBusy.current) return;
    isBusy.current = true;
    dismissNotice();
    void action()
      .catch((error: unknown) => warn(clubCauseOf(error)))
      .finally(() => (isBusy.current = false));
  };
}
