import { computed } from '@preact/signals';
import { Result } from '../screens/play/play-screen.tsx';
import type { PlayArea } from '../session/play-area.ts';

/** Long enough for the first move to be on the screen. */
const DELAY_MS = 60;

/** Fetches and starts the solver once it is sure to be wanted, so that nothing waits for it then. */
export function warmUpSolver({ controller, data }: PlayArea): void {
  const isWanted = computed(() => {
    const { running, game } = controller.session;
    return running || game.header.deal === 'no-guess' || game.header.bbbvRange !== undefined;
  });
  async function warmUp(): Promise<void> {
    await Promise.all([
      Result.preload(),
      import('../session/filing.ts'),
      import('../data/engine/connect.ts'),
    ]);
    await data.engine.run((tasks) => tasks.warmUp());
  }
  let done = false;
  isWanted.subscribe((wanted) => {
    if (!wanted || done) return;
    done = true;
    // A part that cannot be fetched is reported when it matters, not here.
    setTimeout(() => void warmUp().catch(() => undefined), DELAY_MS);
  });
}
