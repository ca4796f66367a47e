import { computed } from '@preact/signals';
import { session } from './current.ts';
import { Verdict } from './result.tsx';

/** Long enough for the first move to be on the screen. */
const DELAY_MS = 60;

/** Fetches and starts the solver once it is sure to be wanted, so that nothing waits for it then. */
export function warmUpSolver(): void {
  const isWanted = computed(() => {
    const { running, game } = session.value;
    return running || game.record.header.deal === 'no-guess';
  });
  let done = false;
  isWanted.subscribe((wanted) => {
    if (!wanted || done) return;
    done = true;
    // A part that cannot be fetched is reported when it matters, not here.
    setTimeout(() => void warmUp().catch(() => undefined), DELAY_MS);
  });
}

async function warmUp(): Promise<void> {
  const [{ engine }] = await Promise.all([
    import('../engine/engine.ts'),
    import('./no-guess.ts'),
    Verdict.preload(),
  ]);
  await engine.run((tasks) => tasks.warmUp());
}
