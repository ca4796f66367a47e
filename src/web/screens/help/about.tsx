import type { JSX } from 'preact';
import { author, description, license, version } from '../../../../package.json';
import { Dialog } from '../../ui/dialog.tsx';

export function About(): JSX.Element {
  return (
    <Dialog title="About Surefoot">
      <div class="stack">
        <p>{description}.</p>
        <p>
          Version {version}, by {author}.
        </p>
        <p>
          It is free software under the {license} licence, built on{' '}
          <a href="licences.txt" target="_blank">
            other open-source packages
          </a>
          . It has no account and sends nothing anywhere.
        </p>
      </div>
    </Dialog>
  );
}
