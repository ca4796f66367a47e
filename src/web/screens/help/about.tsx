import type { ComponentChildren, JSX } from 'preact';
import { version } from '../../../../package.json';
import { isClubPage } from '../../platform/club-page.ts';
import { say } from '../../platform/language.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Say } from '../../ui/say.tsx';

export function About(): JSX.Element {
  const link = (children: ComponentChildren): JSX.Element => (
    <a href="licences.txt" target="_blank">
      {children}
    </a>
  );
  return (
    <Dialog title={say('about.title')}>
      <div class="stack">
        <div>
          <h3>{say('about.tagline')}</h3>
          <small>{say('about.version', { version })}</small>
        </div>
        <p>{say(isClubPage() ? 'about.privacy.club' : 'about.privacy')}</p>
        <p>
          <Say id="about.licence" tags={{ link }} />
        </p>
      </div>
    </Dialog>
  );
}
