import type { JSX } from 'preact';
import type { MessageId } from '../../messages/message.ts';
import { isClubPage } from '../platform/club-page.ts';
import { say } from '../platform/language.ts';
import type { ScreenName } from '../platform/route.ts';
import { useUi } from '../ui/context.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';

const PLACES: readonly { screen: ScreenName; label: MessageId; icon: IconName }[] = [
  { screen: 'play', label: 'place.play', icon: 'flag' },
  { screen: 'daily', label: 'place.daily', icon: 'calendar' },
  { screen: 'learn', label: 'place.learn', icon: 'book' },
  { screen: 'analysis', label: 'place.analysis', icon: 'search' },
  { screen: 'progress', label: 'place.progress', icon: 'chart' },
  { screen: 'club', label: 'place.club', icon: 'people' },
];

/** Tabs at the top of a laptop. At the foot of a phone, they give way to a running game's controls. */
export function Places(): JSX.Element {
  const here = useUi().route.value.screen;
  const places = PLACES.filter(({ screen }) => screen !== 'club' || isClubPage());
  return (
    <nav class="places" aria-label={say('place.all')}>
      {places.map(({ screen, label, icon }) => (
        <Link key={screen} to={{ screen }} current={screen === here}>
          <Icon name={icon} />
          <span>{say(label)}</span>
        </Link>
      ))}
    </nav>
  );
}
