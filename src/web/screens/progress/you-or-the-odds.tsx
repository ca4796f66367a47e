import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES } from '../../../core/grade.ts';
import type { MessageId } from '../../../messages/message.ts';
import { totalDigests, type LossCause, type Totals } from '../../../review/digest.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { formatCount } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Toggle } from '../../ui/fields.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Link } from '../../ui/link.tsx';
import { Term } from '../../ui/term.tsx';
import { useDigests } from '../../widgets/use-digests.tsx';

const CAUSES: readonly { cause: LossCause; name: MessageId }[] = [
  { cause: 'bad-luck', name: 'luck.badLuck' },
  { cause: 'mistake', name: 'luck.mistake' },
  { cause: 'unknown', name: 'luck.unknown' },
];

interface Props {
  games: readonly Summary[];
  player: string;
  category?: string;
}

/** What the reviews of many games add up to. */
export function YouOrTheOdds({ games, player, category }: Props): JSX.Element {
  const ranked = useMemo(() => games.filter((game) => game.ranked), [games]);
  const wantsPractice = useSignal<boolean | undefined>(undefined);
  const withPractice = wantsPractice.value ?? ranked.length === 0;
  const { digests, progress } = useDigests(withPractice ? games : ranked);
  const totals = totalDigests(digests);
  const query = { player, category, ranked: withPractice ? undefined : '' };
  return (
    <section class="card sheet stack" aria-label={say('luck.title')}>
      <div class="row card-title">
        <h3>{say('luck.title')}</h3>
        <span class="badge">{say('luck.games', { count: totals.games })}</span>
        {ranked.length < games.length && (
          <Toggle
            label={say('luck.withPractice')}
            checked={withPractice}
            onChange={(on) => (wantsPractice.value = on)}
          />
        )}
      </div>
      <div class="halves">
        <Losses {...totals} />
        <Missed missed={totals.missed} practice={{ screen: 'learn', part: 'mistakes', query }} />
      </div>
      {progress}
    </section>
  );
}

function Losses({ losses, minesHit, minesExpected }: Totals): JSX.Element {
  const causes = CAUSES.filter(({ cause }) => cause !== 'unknown' || losses.unknown > 0);
  return (
    <div class="stack">
      <dl class="causes">
        {causes.map(({ cause, name }) => (
          <div key={cause} data-cause={cause}>
            <dt>{say(name)}</dt>
            <dd>{formatCount(losses[cause])}</dd>
          </div>
        ))}
      </dl>
      <div class="cause-bar">
        {causes.map(({ cause }) => (
          <span
            key={cause}
            data-cause={cause}
            hidden={losses[cause] === 0}
            style={{ flexGrow: losses[cause] }}
          />
        ))}
      </div>
      <Figures
        figures={[
          { name: say('luck.minesHit'), value: formatCount(minesHit) },
          {
            name: say('luck.minesExpected'),
            meaning: say('luck.minesExpected.meaning'),
            value: say('figure.tenths', { value: minesExpected }),
          },
        ]}
      />
    </div>
  );
}

function Missed({ missed, practice }: Pick<Totals, 'missed'> & { practice: Route }): JSX.Element {
  const most = Math.max(...Object.values(missed));
  return (
    <div class="missed">
      <h4>
        <Term meaning={say('luck.missed.meaning')}>{say('luck.missed')}</Term>
      </h4>
      {most === 0 ? (
        <small>{say('luck.noneMissed')}</small>
      ) : (
        <>
          <dl>
            {GRADES.toSorted((a, b) => missed[b] - missed[a]).map((grade) => (
              <div key={grade}>
                <dt>{say(REASONING_NAMES[grade])}</dt>
                <dd style={{ '--share': missed[grade] / most }}>{formatCount(missed[grade])}</dd>
              </div>
            ))}
          </dl>
          <Link to={practice} class="button primary">
            {say('luck.practise')}
          </Link>
        </>
      )}
    </div>
  );
}
