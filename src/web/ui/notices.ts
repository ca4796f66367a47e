import { signal, type ReadonlySignal } from '@preact/signals';
import type { MessageId } from '../../messages/message.ts';
import { fetchCauseOf } from '../platform/faults.ts';
import { loadLaterWords, say } from '../platform/language.ts';

const BRIEF_MS = 6000;

interface Remedy {
  readonly label: MessageId;
  readonly run: () => void;
}

/** The game is saved as it is played, so it comes back. */
export const RELOAD: Remedy = { label: 'action.reload', run: () => location.reload() };

export interface Notices {
  readonly notice: ReadonlySignal<{ text: string; isError: boolean; remedy?: Remedy } | undefined>;
  /** Shows a message that goes away by itself. */
  readonly notify: (text: string) => void;
  /** Shows a message that stays until it is dismissed. */
  readonly warn: (text: string, remedy?: Remedy) => void;
  readonly dismissNotice: () => void;
  /** If `work` fails, tells the player of the `failure` and its cause. */
  readonly attempt: (work: Promise<unknown>, failure?: string) => void;
  /** Runs code that is fetched on demand, once its words have come too, or says that it cannot. */
  readonly whenLoaded: <Module>(
    loading: Promise<Module>,
    use: (module: Module) => unknown,
  ) => Promise<void>;
}

export function createNotices(): Notices {
  const notice = signal<Notices['notice']['value']>(undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function dismissNotice(): void {
    clearTimeout(timer);
    notice.value = undefined;
  }

  function warn(text: string, remedy?: Remedy): void {
    dismissNotice();
    notice.value = { text, isError: true, remedy };
  }

  return {
    notice,
    warn,
    dismissNotice,
    notify(text) {
      dismissNotice();
      notice.value = { text, isError: false };
      timer = setTimeout(dismissNotice, BRIEF_MS);
    },
    attempt(work, failure = say('fault.general')) {
      work.catch(async (error: unknown) => {
        warn(say('sentences', { first: failure, next: await fetchCauseOf(error) }));
      });
    },
    whenLoaded: (loading, use) =>
      Promise.all([loading, loadLaterWords()]).then(
        async ([module]) => {
          await use(module);
        },
        // Browsers remember a failed import until the page is loaded again.
        () => warn(say('fault.notLoaded'), RELOAD),
      ),
  };
}
