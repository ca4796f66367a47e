// What the aids show now. The code that fills this in is fetched on first use.

import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Step } from '../../explain/step.ts';
import type { Overlay } from '../board/overlay.ts';
import type { OddsWithGuess } from '../board/overlays/odds.ts';
import type { GameController } from './controller.ts';

/** An aid that is on. Aborting `life` ends its work. */
interface Running {
  readonly life: AbortController;
  readonly overlay?: Overlay;
}

export interface ShownHint extends Running {
  /** Nothing while the solver is still at work. */
  readonly proof?: { readonly steps: readonly Step[]; readonly index: number };
}

export interface ShownOdds extends Running {
  readonly odds?: OddsWithGuess;
}

export interface Watching extends Running {
  /** The reason for each guess so far, the latest first. */
  readonly reasons: readonly (readonly Step[])[];
}

export class Aids {
  readonly hint = signal<ShownHint | undefined>(undefined);
  readonly odds = signal<ShownOdds | undefined>(undefined);
  readonly watch = signal<Watching | undefined>(undefined);
  readonly pace = signal<'slow' | 'normal' | 'fast'>('normal');
  /** What the verdict of a finished game points to. */
  readonly verdict = signal<Overlay | undefined>(undefined);
  /** Changes with what the numbers say, and so not with a flag or a pause. */
  readonly evidence: ReadonlySignal<string>;

  constructor(controller: GameController) {
    this.evidence = computed(() => {
      const { header, opened, over } = controller.session.game;
      return `${header.id} ${opened} ${over}`;
    });
    this.evidence.subscribe(() => this.end('hint'));
    // Left on, they would make every new game practice.
    computed(() => controller.session).subscribe(() => {
      this.end('odds');
      this.end('watch');
    });
  }

  get overlays(): Overlay[] {
    const shown = [this.odds, this.watch, this.hint].map((aid) => aid.value?.overlay);
    return [...shown, this.verdict.value].filter((overlay) => overlay !== undefined);
  }

  end(name: 'hint' | 'odds' | 'watch'): void {
    this[name].peek()?.life.abort();
    this[name].value = undefined;
  }
}
