import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MessageId } from '../../../messages/message.ts';
import { totalDigests, type LossCause, type Totals } from '../../../review/digest.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { formatCount } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Toggle } from '../../ui/fields.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Link } from '../../ui/link.tsx';
import { Term } from '../../ui/term.tsx';
import { DrillLink, LessonLink } from '../../widgets/theme-links.tsx';
import { useDigests } from '../../widgets/use-digests.tsx';

const CAUSES: readonly { cause: LossCause; name: MessageId }[] = [
  { cause: 'bad-luck', name: 'luck.badLuck' },
  { cause: 'mistake', name: 'luck.mistake' },
  { cause: 'unknown', name: 'luck.unknown' },
];

const MOST_THEMES = 5;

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
        <Missed {...totals} practice={{ screen: 'learn', part: 'mistakes', query }} />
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

function Missed({ missed, missedThemes, practice }: Totals & { practice: Route }): JSX.Element {
  const total = Object.values(missed).reduce((sum, count) => sum + count);
  const commonest = missedThemes.slice(0, MOST_THEMES);
  const others = commonest.reduce((rest, { count }) => rest - count, total);
  const most = Math.max(commonest[0]?.count ?? 0, others);
  const bar = (count: number): JSX.Element => (
    <dd class="bar" style={{ '--share': count / most }}>
      {formatCount(count)}
    </dd>
  );
  return (
    <div class="pattern-bars">
      <h4>
        <Term meaning={say('luck.missed.meaning')}>{say('luck.missed')}</Term>
      </h4>
      {total === 0 ? (
        <small>{say('luck.noneMissed')}</small>
      ) : (
        <>
          <dl>
            {commonest.map(({ theme, count }) => (
              <div key={theme}>
                <dt>
                  <LessonLink theme={theme} />
                </dt>
                {bar(count)}
                <dd>
                  <DrillLink theme={theme} />
                </dd>
              </div>
            ))}
            {others > 0 && (
              <div>
                <dt>{say('luck.missed.others')}</dt>
                {bar(others)}
              </div>
            )}
          </dl>
          <Link to={practice} class="button primary">
            {say('luck.practise')}
          </Link>
        </>
      )}
    </div>
  );
}
