import type { ComponentChildren, JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Screen } from '../../ui/screen.tsx';
import { Pages } from '../../ui/segments.tsx';
import { Failure } from '../../widgets/failure.tsx';
import { COURSE, THEME_TABLE } from './routes.ts';
import './page.css';

/** A page of Learn that has one card and no board. With nothing on it, it is loading. */
export function Page({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <Screen title={say('place.learn')}>
      <div class="card sheet learn-page">{children ?? <p>{say('list.loading')}</p>}</div>
    </Screen>
  );
}

/** Stands in for a puzzle that has not come. */
export function Awaited({ retry }: { retry?: (() => void) | false }): JSX.Element {
  return <Page>{retry ? <Failure retry={retry} /> : undefined}</Page>;
}

/** The two pages that Learn opens on. */
export function TabbedPage({ children }: { children: ComponentChildren }): JSX.Element {
  const isTable = useUi().route.value.part === THEME_TABLE.part;
  const pages = [
    { label: say('learn.course'), to: COURSE, current: !isTable },
    { label: say('learn.themes'), to: THEME_TABLE, current: isTable },
  ];
  return (
    <Screen
      title={say('place.learn')}
      size="wide"
      tools={<Pages label={say('learn.pages')} pages={pages} />}
    >
      {children}
    </Screen>
  );
}
