import type { JSX } from 'preact';
import { usePlay } from '../../session/play-area.ts';
import { OddsKey } from '../../widgets/proof/odds-key.tsx';
import './aid-panels.css';

/** It stays while the odds are worked out again, so that the board keeps its size. */
export function OddsPanel(): JSX.Element {
  const { aids, controller } = usePlay();
  return (
    <div class="odds card">
      <OddsKey position={controller.session.game.position} odds={aids.odds.value?.odds} />
    </div>
  );
}
