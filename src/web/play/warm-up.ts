import { computed } from '@preact/signals';
import { session } from './current.ts';

/**
 * Fetches the solver as soon as it is sure to be wanted, so that nothing waits for it then. A
 * failure is not reported here, but when it matters.
 */
export function warmUpSolver(): void {
  const ignore = (): void => undefined;
  computed(() => session.value.game.record.header.deal === 'no-guess').subscribe((noGuess) => {
    if (noGuess) import('./no-guess.ts').then(({ warmUp }) => warmUp(), ignore);
  });

  const stop = computed(() => session.value.running).subscribe((running) => {
    if (!running) return;
    // After the frame that shows the first move.
    requestAnimationFrame(() =>
      setTimeout(() => {
        stop();
        import('../review/verdict.tsx').then(({ warmUp }) => warmUp(), ignore);
      }),
    );
  });
}
