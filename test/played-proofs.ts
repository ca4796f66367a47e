// The proofs that a careful player needs on the way through a no-guess board.

import type { BoardSize } from '../src/core/board-size.ts';
import type { Position } from '../src/core/position.ts';
import { dealNoGuess } from '../src/generator/no-guess.ts';
import { findHint } from '../src/solver/find-hint.ts';
import type { SafeHint } from '../src/solver/hint.ts';
import { Knowledge } from '../src/solver/knowledge.ts';
import { settleSingles } from '../src/solver/local-rules.ts';
import { centreOf, startGame } from './positions.ts';

/** Opens all that single numbers clear, and yields the hint each time that they run out. */
export function* playedProofs(
  size: BoardSize,
  seed: string,
): Generator<{ position: Position; hint: SafeHint }> {
  let near = centreOf(size);
  const dealt = dealNoGuess(size, near, seed);
  if (!dealt.found) throw new Error(`No board for the seed ${seed}.`);
  const field = startGame(dealt.layout);
  while (!field.result) {
    const knowledge = Knowledge.of(field.position);
    settleSingles(knowledge);
    let safe: readonly number[] = knowledge.cleared.map((padded) => knowledge.cellOf(padded));
    if (safe.length === 0) {
      const position = { ...size, tiles: Uint8Array.from(field.position.tiles) };
      const hint = findHint(position, near) as SafeHint;
      yield { position, hint };
      safe = hint.proof.at(-1)!.safe;
    }
    for (const cell of safe) field.play({ kind: 'open', cell });
    near = safe.at(-1)!;
  }
}
