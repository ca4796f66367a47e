import type { ComponentChildren, JSX } from 'preact';
import { say } from '../platform/language.ts';
import './lists.css';

interface LoadedProps<Data> {
  from: { data?: Data; fault?: string };
  children: (data: Data) => ComponentChildren;
}

/** Shows stored data once it has been read, or why it could not be. */
export function Loaded<Data>({ from: { data, fault }, children }: LoadedProps<Data>): JSX.Element {
  if (fault)
    return (
      <p role="alert" class="fault">
        {say('list.fault', { cause: fault })}
      </p>
    );
  return (
    <div class="stack">{data === undefined ? <p>{say('list.loading')}</p> : children(data)}</div>
  );
}
