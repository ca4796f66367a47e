import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MOVE_KINDS } from '../../../core/move.ts';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { Say } from '../../ui/say.tsx';

const TIPS = {
  open: { icon: 'dig', id: 'tip.open' },
  mark: { icon: 'flag', id: 'tip.mark' },
  chord: { icon: 'fit', id: 'tip.chord' },
} as const;

/** How to make each move on this device, until the player has made it. */
export function Tips(): JSX.Element | null {
  const { settings, changeSettings, device } = useData();
  const { lastMove } = usePlay();
  const { learnt, clickChords } = settings.value;
  const made = lastMove.value?.changed.length ? lastMove.value.kind : undefined;
  useEffect(() => {
    if (made && !learnt.includes(made)) changeSettings({ learnt: [...learnt, made] });
  }, [made]);

  const left = MOVE_KINDS.filter((kind) => !learnt.includes(kind));
  if (left.length === 0) return null;
  const values = { device: device.value === 'mouse' && !clickChords ? 'buttons' : device.value };
  return (
    <section class="tips card" aria-label={say('tip.all')}>
      <ul>
        {left.map((kind) => (
          <li key={kind}>
            <Icon name={TIPS[kind].icon} />
            <span>
              <Say id={TIPS[kind].id} values={values} />
            </span>
          </li>
        ))}
      </ul>
      <IconButton
        icon="close"
        label={say('tip.hide')}
        onClick={() => changeSettings({ learnt: [...MOVE_KINDS] })}
      />
    </section>
  );
}
