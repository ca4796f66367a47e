import type { JSX } from 'preact';
import { useUi } from '../../ui/context.ts';
import { HowToPlay } from './how-to-play.tsx';
import { Mistakes } from './mistakes.tsx';

export function LearnScreen(): JSX.Element {
  return useUi().route.value.part === 'mistakes' ? <Mistakes /> : <HowToPlay />;
}
