import type { ComponentChildren, JSX } from 'preact';
import type { MessageId } from '../../../messages/message.ts';
import { FEATS, type Best, type Bests, type Feat } from '../../../scoring/bests.ts';
import { formatCount, formatPercent, formatRate, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Figures } from '../../ui/figures.tsx';
import { Link } from '../../ui/link.tsx';
import type { Column } from '../../ui/table.tsx';

interface Wording {
  readonly name: MessageId;
  readonly meaning?: MessageId;
  readonly format: (value: number) => string;
  /** Whether it takes many games, and so has no one game to show. */
  readonly isRun?: boolean;
}

const WORDINGS: Record<Feat, Wording> = {
  time: { name: 'feat.time', format: formatTime },
  speed: { name: 'feat.speed', meaning: 'feat.speed.meaning', format: formatRate },
  efficiency: {
    name: 'feat.efficiency',
    meaning: 'feat.efficiency.meaning',
    format: formatPercent,
  },
  streak: { name: 'feat.streak', meaning: 'feat.streak.meaning', format: formatCount, isRun: true },
  hundred: {
    name: 'feat.hundred',
    meaning: 'feat.hundred.meaning',
    format: formatCount,
    isRun: true,
  },
};

export const ONE_GAME_FEATS = FEATS.filter((feat) => !WORDINGS[feat].isRun);

/** Its figure, which leads to the review of the game that set it. */
export function FeatValue({ feat, best }: { feat: Feat; best?: Best }): JSX.Element {
  const { format, isRun } = WORDINGS[feat];
  if (!best) return <>{isRun ? format(0) : say('metric.unknown')}</>;
  if (isRun) return <>{format(best.value)}</>;
  return <Link to={{ screen: 'review', part: best.game.id }}>{format(best.value)}</Link>;
}

/** The four that go beside a best time. */
export function OtherFeats({
  bests,
  note,
}: {
  bests: Bests;
  note?: (best: Best) => ComponentChildren;
}): JSX.Element {
  const figures = FEATS.filter((feat) => feat !== 'time').map((feat) => ({
    name: say(WORDINGS[feat].name),
    meaning: WORDINGS[feat].meaning && say(WORDINGS[feat].meaning),
    value: (
      <>
        <FeatValue feat={feat} best={bests[feat]} />
        {bests[feat] && note?.(bests[feat])}
      </>
    ),
  }));
  return <Figures figures={figures} />;
}

export function featColumn(feat: Feat): Column<Bests> {
  return {
    id: feat,
    name: say(WORDINGS[feat].name),
    numeric: true,
    place: feat === 'time' ? 'main' : undefined,
    cell: (bests) => <FeatValue feat={feat} best={bests[feat]} />,
    sortBy: (bests) => bests[feat]?.value,
    highestFirst: feat !== 'time',
  };
}

/** The one figure that a page leads with. */
export function Headline({
  name,
  note,
  children,
}: {
  name: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="best-time">
      <h3>{name}</h3>
      <p class="hero">{children}</p>
      <small>{note}</small>
    </div>
  );
}
