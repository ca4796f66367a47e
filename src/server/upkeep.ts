import type { Services } from './services.ts';

const EVERY_MS = 250;

/**
 * Ends whatever is due: games, rounds and idle rooms. Every process does so, from what the database
 * says. Returns a way to stop.
 */
export function startUpkeep(
  { games, rounds, rooms }: Services,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  async function sweep(): Promise<void> {
    // One that keeps failing must not hold up the others.
    await games.abandonOverdue().catch(onError);
    await rounds.closeFinished().catch(onError);
    await rooms.closeIdle().catch(onError);
    running = undefined;
  }
  const timer = setInterval(() => void (running ??= sweep()), EVERY_MS);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
