import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Message } from '../../messages/message.ts';
import { causeOf } from '../platform/faults.ts';
import { say } from '../platform/language.ts';
import type { Progress } from '../platform/progress.ts';
import './lists.css';

type State = { done: number; total?: number } | { outcome: string; failed: boolean };

interface Task {
  readonly busy: boolean;
  /** Its progress, and then how it went. */
  readonly view: JSX.Element | undefined;
  /** `work` resolves to what the player is told. It is not started while other work runs. */
  run(work: (progress: Progress) => Promise<Message>, failure: Message): void;
}

/** Long work that a dialog starts and watches. */
export function useTask(): Task {
  const state = useSignal<State | undefined>(undefined);
  const isBusy = (): boolean => state.value !== undefined && 'done' in state.value;
  return {
    busy: isBusy(),
    view: state.value && <TaskView state={state.value} />,
    run(work, failure) {
      if (isBusy()) return;
      state.value = { done: 0 };
      work((done, total) => (state.value = { done, total })).then(
        (outcome) => (state.value = { outcome: say(outcome), failed: false }),
        (error: unknown) => {
          // First without the cause, which a bug does not have.
          state.value = { outcome: say(failure), failed: true };
          const outcome = say('sentences', { first: failure, next: causeOf(error) });
          state.value = { outcome, failed: true };
        },
      );
    },
  };
}

function TaskView({ state }: { state: State }): JSX.Element {
  if ('outcome' in state)
    return (
      <p role="alert" class={state.failed ? 'fault' : undefined}>
        {state.outcome}
      </p>
    );
  const { done, total } = state;
  return (
    <label>
      {say('task.working', { done })}
      {total === undefined ? <progress key="unknown" /> : <progress value={done} max={total} />}
    </label>
  );
}
