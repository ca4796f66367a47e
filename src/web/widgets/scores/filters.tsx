import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { Empty } from '../../ui/empty.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { useQuery } from './use-query.ts';

export function NoFlagsFilter(): JSX.Element {
  const { query, choose } = useQuery();
  return (
    <Toggle
      label={say('column.noFlags')}
      checked={query.flags === 'none'}
      onChange={(on) => choose({ flags: on ? 'none' : undefined })}
    />
  );
}

export function NoMatch(): JSX.Element {
  const { choose } = useQuery();
  const clear = (): void => choose({ flags: undefined, show: undefined });
  return (
    <Empty icon="search" text={say('scores.noMatch')}>
      <button type="button" onClick={clear}>
        {say('scores.clearFilters')}
      </button>
    </Empty>
  );
}
