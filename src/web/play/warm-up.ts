import { computed } from '@preact/signals';
import { session } from './current.ts';
import { Verdict } from './result.tsx';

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
    // After the frame that shows the first move. A failure is reported when it matters, not here.
    requestAnimationFrame(() => setTimeout(() => warmUp().catch(() => undefined)));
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
