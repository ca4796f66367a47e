import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { packChallenge, type Entrant } from '../../../formats/challenge.ts';
import { addressOf } from '../../platform/address.ts';
import { say } from '../../platform/language.ts';
import { copyText, shareText } from '../../ui/clipboard.tsx';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { fitName } from '../../ui/names.ts';
import { Caveats } from './caveats.tsx';

/** Makes the link for a win. */
export function SendDialog({ win, title }: { win: Entrant; title: string }): JSX.Element {
  const ui = useUi();
  const typed = useSignal(win.name);
  const name = fitName(typed.value);
  const fits = useMemo(() => packChallenge({ ...win, name: '' }) !== undefined, []);

  function send(by: typeof copyText): void {
    // A game at the very limit goes without its name.
    const part = packChallenge({ ...win, name }) ?? packChallenge({ ...win, name: '' });
    const link = addressOf({ screen: 'challenge', part });
    ui.closeDialog();
    void by(ui, 'link', link);
  }

  if (!fits) {
    return (
      <Dialog title={title}>
        <p>{say('challenge.tooLong')}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={title}>
      <Form onSubmit={() => send(copyText)}>
        <p>{say('challenge.explain')}</p>
        <Caveats caveats={win.caveats} />
        <TextField
          first={win.name === '' || undefined}
          label={say('challenge.yourName')}
          value={typed.value}
          onInput={(text) => (typed.value = text)}
        />
        <div class="row end">
          {'share' in navigator && (
            <button type="button" onClick={() => send(shareText)}>
              {say('challenge.share')}
            </button>
          )}
          <button type="submit" class="primary" data-first>
            {say('copy.title', { kind: 'link' })}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
