import type { Side } from '../../core/shown-position.ts';
import type { Content } from '../../formats/content.ts';

/** A position, with what its reader had to say of it. */
export type Shown = Content & { readonly kind: 'position' };

/** What the flags tell of a position. */
export interface Given {
  readonly mines?: number;
  readonly cut?: readonly Side[];
}
