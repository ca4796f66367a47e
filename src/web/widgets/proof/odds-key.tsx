import type { JSX } from 'preact';
import type { Position } from '../../../core/position.ts';
import { caption } from '../../../explain/caption.ts';
import { chanceOf } from '../../../explain/chance.ts';
import { riskElsewhere, type OddsWithGuess } from '../../board/overlays/odds.ts';
import { say } from '../../platform/language.ts';
import { Say } from '../../ui/say.tsx';
import { Remark } from './remark.tsx';
import './odds-key.css';

/** What goes with `oddsOverlay`: the one chance of all the cells that it leaves blank. */
export function OddsKey({
  position,
  odds,
}: {
  position: Position;
  odds?: OddsWithGuess;
}): JSX.Element {
  if (!odds) return <p class="odds-key" />;
  const elsewhere = riskElsewhere(position, odds);
  return (
    <p class="odds-key">
      {odds.risks.includes(0) && <Remark caption={caption('odds.key.safe')} />}
      {odds.best !== undefined && <Remark caption={caption('odds.key.best')} />}
      {elsewhere !== undefined && (
        <span>
          <Say id="odds.key.elsewhere" values={{ chance: chanceOf(elsewhere) }} />
        </span>
      )}
      {!odds.exact && <small>{say('odds.key.estimates')}</small>}
    </p>
  );
}
