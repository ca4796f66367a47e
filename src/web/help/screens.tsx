import { openDialog, whenLoaded } from '../ui/dialog.tsx';

export function showHowToPlay(): void {
  whenLoaded(import('./how-to-play.tsx'), ({ HowToPlay }) => openDialog(<HowToPlay />));
}

export function showKeys(): void {
  whenLoaded(import('./keys.tsx'), ({ Keys }) => openDialog(<Keys />));
}

export function showAbout(): void {
  whenLoaded(import('./about.tsx'), ({ About }) => openDialog(<About />));
}
