/** A hidden tab draws no frames, and work must not wait for it. */
const LONGEST_WAIT_MS = 250;

/** Runs `work` once what has been drawn so far is on the screen. */
export function afterFrame(work: () => void): void {
  let isDone = false;
  const run = (): void => {
    if (isDone) return;
    isDone = true;
    work();
  };
  // The first callback comes just before that frame, and the second just before the one after it.
  requestAnimationFrame(() => requestAnimationFrame(run));
  setTimeout(run, LONGEST_WAIT_MS);
}
