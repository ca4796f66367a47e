import type { PlayArea } from '../session/play-area.ts';

const EXTRAS = {
  sound: async () => (await import('../session/sounds.ts')).playSounds,
  flagsObvious: async () => (await import('../session/assist.ts')).flagObviousMines,
};

/** Fetches and starts what a setting switches on, the first time that it is on. */
export function startExtras(play: PlayArea): void {
  const waiting = new Set(Object.keys(EXTRAS) as (keyof typeof EXTRAS)[]);
  play.data.settings.subscribe((settings) => {
    for (const name of waiting) {
      if (settings[name] && waiting.delete(name))
        void play.ui.whenLoaded(EXTRAS[name](), (start) => start(play));
    }
  });
}
