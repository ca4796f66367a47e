import type { CSSProperties, JSX } from 'preact';
import type { MarkKind } from './verdicts.ts';
import './mark.css';

/** The sign for a kind of move, the same in the summary, the graph and the cards. */
export function Mark({ kind, style }: { kind: MarkKind; style?: CSSProperties }): JSX.Element {
  return <i class="move-mark" data-kind={kind} style={style} />;
}
