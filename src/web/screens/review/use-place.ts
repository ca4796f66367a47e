// Where in a review the player is. It lives in the address, so that a reload and Back find it.

import { useRef } from 'preact/hooks';
import type { Route } from '../../platform/route.ts';
import { useUi } from '../../ui/context.ts';

export const TABS = ['summary', 'coach', 'metrics'] as const;
export type Tab = (typeof TABS)[number];

interface Place {
  readonly tab: Tab;
  /** `?replay`: whether to begin by playing the game from its start. */
  readonly plays: boolean;
  /** The entry of the log to begin before. */
  readonly before?: number;
  /** The entry of the log before which the cheaper way sets out, while that is shown. */
  readonly cheaper?: number;
  readonly showTab: (tab: Tab) => void;
  readonly showCheaperWay: (index: number) => void;
  readonly leaveCheaperWay: () => void;
}

export function usePlace(): Place {
  const { route, navigate } = useUi();
  const { part, query = {}, payload } = route.value;
  const go = (to: Route['query'], replace: boolean): void =>
    navigate({ screen: 'review', part, query: to }, { replace, payload });
  const cameFromCoach = useRef(false);
  return {
    tab: TABS.find((tab) => tab === query.tab) ?? 'summary',
    plays: query.replay !== undefined,
    before: indexIn(query.before ?? query.cheaper),
    cheaper: indexIn(query.cheaper),
    showTab: (tab) => go({ tab }, true),
    showCheaperWay(index) {
      cameFromCoach.current = true;
      go({ tab: 'coach', cheaper: String(index) }, false);
    },
    leaveCheaperWay() {
      if (cameFromCoach.current) history.back();
      else go({ tab: 'coach' }, true);
      cameFromCoach.current = false;
    },
  };
}

function indexIn(text = ''): number | undefined {
  return /^\d+$/.test(text) ? Number(text) : undefined;
}
