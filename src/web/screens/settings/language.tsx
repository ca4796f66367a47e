import type { JSX } from 'preact';
import { LANGUAGES, OFFERED } from 'virtual:languages';
import { useData } from '../../data/data.ts';
import { writeSettings } from '../../data/storage/settings.ts';
import { languageCode, say } from '../../platform/language.ts';
import { chooseLanguage } from '../../platform/locale.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';

/** The globe is for someone who cannot read the page. */
export function LanguageRow(): JSX.Element {
  const { openDialog } = useUi();
  return (
    <div class="setting">
      <span id="language">{say('settings.language')}</span>
      <button type="button" aria-describedby="language" onClick={() => openDialog(<Languages />)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18" />
        </svg>
        <OwnName code={languageCode()} />
      </button>
    </div>
  );
}

function Languages(): JSX.Element {
  const { db } = useData();
  const { warn } = useUi();

  /** The page starts again, since words are on boards and in labels too. A game is saved already. */
  async function choose(code: string): Promise<void> {
    await LANGUAGES[code]!();
    // Choosing the browser's own language goes back to following it.
    const language = code === chooseLanguage(navigator.languages, OFFERED) ? '' : code;
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    // With storage full, the choice holds for this visit.
    await writeSettings(db, { language }).catch(() => address.searchParams.set('lang', code));
    history.replaceState(history.state, '', address);
    location.reload();
  }

  return (
    <Dialog title={say('settings.language')}>
      <div class="languages">
        {OFFERED.map((code) => (
          <button
            key={code}
            type="button"
            aria-pressed={code === languageCode()}
            data-first={code === languageCode() || undefined}
            onClick={() => void choose(code).catch(() => warn(say('settings.language.offline')))}
          >
            <OwnName code={code} />
          </button>
        ))}
      </div>
      <small>{say('settings.language.credit')}</small>
    </Dialog>
  );
}

function OwnName({ code }: { code: string }): JSX.Element {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return (
    <bdi lang={code} translate={false}>
      {name.charAt(0).toLocaleUpperCase(code) + name.slice(1)}
    </bdi>
  );
}
