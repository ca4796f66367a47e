import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES } from '../../../core/grade.ts';
import { counted } from '../../../core/words.ts';
import { totalDigests, type Totals } from '../../../review/digest.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';

import { say } from '../../platform/language.ts';
import { useDigests } from '../../widgets/use-digests.tsx';
import type { Summary } from '../../../scoring/summary.ts';
import { Toggle } from '../../ui/fields.tsx';
import { Figures } from '../../ui/figures.tsx';
import { useUi } from '../../ui/context.ts';

/** What the reviews of many games add up to. */
export function LongView({
  games,
  player,
  category,
}: {
  games: readonly Summary[];
  player: string;
  category?: string;
}): JSX.Element {
  const { navigate } = useUi();
  const ranked = useMemo(() => games.filter((game) => game.ranked), [games]);
  const wantsPractice = useSignal<boolean | undefined>(undefined);
  const withPractice = wantsPractice.value ?? ranked.length === 0;
  const included = withPractice ? games : ranked;
  const { digests, progress } = useDigests(included);
  const totals = totalDigests(digests);
  const { losses, minesHit, minesExpected } = totals;
  return (
    <section class="stack statistics" aria-label="You or the odds">
      <div class="row heading-bar">
        <h3>You or the odds: {counted(totals.games, 'game')}</h3>
        {ranked.length < games.length && (
          <Toggle
            label="Include practice"
            checked={withPractice}
            onChange={(on) => (wantsPractice.value = on)}
          />
        )}
      </div>
      {progress}
      <Figures
        figures={[
          { name: 'Lost to bad luck', value: losses['bad-luck'] },
          { name: 'Lost to a mistake', value: losses.mistake },
          ...(losses.unknown > 0 ? [{ name: 'Too tangled to say', value: losses.unknown }] : []),
          { name: 'Mines hit', value: minesHit },
          { name: 'Mines expected', value: minesExpected.toFixed(1) },
        ]}
      />
      <small>
        Mines expected is the sum of the risks that you took: what average luck would have hit.
      </small>
      <Missed
        missed={totals.missed}
        onPractise={() =>
          navigate({
            screen: 'learn',
            part: 'mistakes',
            query: { player, category, ranked: withPractice ? undefined : '' },
          })
        }
      />
    </section>
  );
}

function Missed({
  missed,
  onPractise,
}: Pick<Totals, 'missed'> & { onPractise: () => void }): JSX.Element | null {
  const most = Math.max(...Object.values(missed));
  if (most === 0) return null;
  return (
    <>
      <div class="row heading-bar">
        <h3>Safe cells missed, by what would have found them</h3>
        <button type="button" onClick={onPractise}>
          Practise my mistakes
        </button>
      </div>
      <dl class="bars">
        {GRADES.toSorted((a, b) => missed[b] - missed[a]).map((grade) => (
          <div key={grade}>
            <dt>{say(REASONING_NAMES[grade])}</dt>
            <dd style={{ '--share': missed[grade] / most }}>{missed[grade]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
