import type { JSX } from 'preact';

export interface Figure {
  readonly name: string;
  readonly value: string | number;
  readonly meaning?: string;
}

/** Named numbers, in a grid. */
export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ name, value, meaning }) => (
        <div key={name} title={meaning}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
