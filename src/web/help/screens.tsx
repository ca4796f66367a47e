import { lazyDialog } from '../ui/lazy.tsx';

export const showHowToPlay = lazyDialog(async () => (await import('./how-to-play.tsx')).HowToPlay);
export const showKeys = lazyDialog(async () => (await import('./keys.tsx')).Keys);
export const showAbout = lazyDialog(async () => (await import('./about.tsx')).About);
