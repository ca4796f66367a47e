import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { grouped } from '../../core/words.ts';
import { causeOf } from '../platform/faults.ts';
import type { Progress } from '../platform/progress.ts';
import './lists.css';

type State = { done: number; total?: number } | { message: string; failed: boolean };

interface Task {
  readonly busy: boolean;
  /** Its progress, and then how it went. */
  readonly view: JSX.Element | undefined;
  /** `work` resolves to what the player is told. */
  run(work: (progress: Progress) => Promise<string>, failure: string): void;
}

/** Long work that a dialog starts and watches. */
export function useTask(): Task {
  const state = useSignal<State | undefined>(undefined);
  return {
    busy: state.value !== undefined && 'done' in state.value,
    view: state.value && <TaskView state={state.value} />,
    run(work, failure) {
      state.value = { done: 0 };
      work((done, total) => (state.value = { done, total })).then(
        (message) => (state.value = { message, failed: false }),
        (error: unknown) =>
          (state.value = { message: `${failure} ${causeOf(error)}`, failed: true }),
      );
    },
  };
}

function TaskView({ state }: { state: State }): JSX.Element {
  if ('message' in state)
    return (
      <p role="alert" class={state.failed ? 'fault' : undefined}>
        {state.message}
      </p>
    );
  const { done, total } = state;
  return (
    <label>
      Working… {done > 0 && grouped(done)}
      {total === undefined ? <progress key="unknown" /> : <progress value={done} max={total} />}
    </label>
  );
}
