import { useLayoutEffect } from 'preact/hooks';
import { PLAY } from '../../platform/route.ts';
import { usePlay } from '../../session/play-area.ts';
import { startDaily } from './start-daily.ts';

/** Leads straight on to today's board. */
export function DailyScreen(): null {
  const play = usePlay();
  useLayoutEffect(() => {
    play.ui.navigate(PLAY, { replace: true });
    void startDaily(play);
  }, []);
  return null;
}
