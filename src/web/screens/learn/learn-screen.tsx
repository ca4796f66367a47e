import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Pages } from '../../ui/segments.tsx';
import { Mistakes } from './mistakes.tsx';
import { Rules } from './rules.tsx';

export function LearnScreen(): JSX.Element {
  const isMistakes = useUi().route.value.part === 'mistakes';
  const tabs = (
    <Pages
      label={say('learn.pages')}
      pages={[
        { label: say('learn.rules'), to: { screen: 'learn' }, current: !isMistakes },
        {
          label: say('learn.mistakes'),
          to: { screen: 'learn', part: 'mistakes' },
          current: isMistakes,
        },
      ]}
    />
  );
  return isMistakes ? <Mistakes tabs={tabs} /> : <Rules tabs={tabs} />;
}
