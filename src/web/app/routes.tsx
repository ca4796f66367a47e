import type { FunctionComponent, JSX } from 'preact';
import { makeRoute, PLAY, type ScreenName } from '../platform/route.ts';
import { PlayScreen } from '../screens/play/play-screen.tsx';
import { useUi } from '../ui/context.ts';
import { Contained } from '../ui/contained.tsx';
import { lazy } from '../ui/lazy.tsx';

/** All but Play are fetched when first visited, which keeps the first load small. */
const SCREENS: Record<Exclude<ScreenName, 'play'>, FunctionComponent> = {
  daily: lazy(async () => (await import('../screens/daily/daily-screen.tsx')).DailyScreen),
  learn: lazy(async () => (await import('../screens/learn/learn-screen.tsx')).LearnScreen),
  analysis: lazy(
    async () => (await import('../screens/analysis/analysis-screen.tsx')).AnalysisScreen,
  ),
  progress: lazy(
    async () => (await import('../screens/progress/progress-screen.tsx')).ProgressScreen,
  ),
  challenge: lazy(
    async () => (await import('../screens/challenge/challenge-screen.tsx')).ChallengeScreen,
  ),
  club: lazy(async () => (await import('../screens/club/club-screen.tsx')).ClubScreen),
  review: lazy(async () => (await import('../screens/review/review-screen.tsx')).ReviewScreen),
  settings: lazy(
    async () => (await import('../screens/settings/settings-screen.tsx')).SettingsScreen,
  ),
};

export function CurrentScreen(): JSX.Element {
  const { route, navigate } = useUi();
  const { screen, part } = route.value;
  if (screen === 'play') return <PlayScreen />;
  const Screen = SCREENS[screen];
  return (
    <Contained
      key={makeRoute({ screen, part })}
      onFailure={() => navigate(PLAY, { replace: true })}
    >
      <Screen />
    </Contained>
  );
}
