import type { JSX } from 'preact';
import { categoryKey } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import { useEngine, useLingering } from '../../data/use-engine.ts';
import { formatCount, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Figures } from '../../ui/figures.tsx';

/** What there is to beat in this game's category. A worker reads it, since a history can be long. */
export function Bests(): JSX.Element {
  const { db, settings } = useData();
  const { playerId } = settings.value;
  const category = categoryKey(usePlay().controller.session.game.header);
  const targets = useLingering(
    useEngine(
      (tasks) => tasks.targetsIn(category, playerId),
      [category, playerId, db.changes.value],
      'background',
    ).result,
  );
  const streak = targets ? formatCount(targets.streak) : '–';
  return (
    <Figures
      figures={[
        { name: say('bests.time'), value: formatTime(targets?.bestMs, 2) },
        { name: say('bests.streak'), value: streak },
      ]}
    />
  );
}
