import type { ComponentChildren, JSX } from 'preact';
import { Term } from './term.tsx';

export interface Figure {
  readonly name: string;
  readonly value: ComponentChildren;
  readonly meaning?: string;
}

/** Named numbers, in a grid. */
export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ name, value, meaning }) => (
        <div key={name}>
          <dt>{meaning ? <Term meaning={meaning}>{name}</Term> : name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
