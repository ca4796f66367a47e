import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GameState, type GameView } from '../../../core/game-state.ts';
import { area } from '../../../core/grid.ts';
import { InputError } from '../../../core/input-error.ts';
import type { Challenge } from '../../../formats/challenge.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useRenderAfter } from '../../ui/use-render-after.ts';
import { nameOf, useChallenge } from '../../widgets/challenge/rival.ts';
import { ProgressBars } from '../../widgets/progress-bars.tsx';
import './ghost.css';

/** How far a challenge's setter had got by the time on this game's clock. */
export function Ghost({ text }: { text: string }): JSX.Element | null {
  const challenge = useChallenge(text);
  return challenge instanceof InputError ? null : <Race rival={challenge} />;
}

function Race({ rival }: { rival: Challenge }): JSX.Element {
  const { session } = usePlay().controller;
  const steps = useMemo(() => stepsOf(rival), [rival]);
  const nowMs = session.timeMs();
  const taken = session.game.started ? steps.filter(({ timeMs }) => timeMs <= nowMs).length : 0;
  const next = steps[taken];
  useRenderAfter(session.running && next ? next.timeMs - nowMs : undefined);
  const ghost = {
    id: 'ghost',
    name: nameOf(rival),
    share: steps[taken - 1]?.share ?? 0,
    outcome: next ? undefined : ('won' as const),
    note: formatTime(rival.timeMs, 1),
  };
  const own = { id: 'own', name: say('challenge.you'), share: shareOf(session.game), isYou: true };
  return (
    <section class="ghost card" aria-label={say('challenge.title')}>
      <ProgressBars label={say('race.progress')} runners={[own, ghost]} />
    </section>
  );
}

function stepsOf({ record }: Challenge): { timeMs: number; share: number }[] {
  const game = new GameState({ ...record, log: [] });
  return record.log.map((entry) => {
    game.apply(entry);
    return { timeMs: entry.timeMs, share: shareOf(game) };
  });
}

/** By open cells, which tell the player nothing that the board does not. */
function shareOf({ opened, position, over }: GameView): number {
  return over ? 1 : opened / (area(position) - position.mines);
}
