import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { say } from '../platform/language.ts';
import { useUi } from './context.ts';

export function OpenDialogs(): JSX.Element {
  const { dialogs } = useUi();
  return (
    <>
      {dialogs.value.map(({ key, dialog }) => (
        <Contained key={key}>{dialog}</Contained>
      ))}
    </>
  );
}

/** A dialog or a screen that fails is closed, and leaves the game as it was. */
export function Contained({
  children,
  onFailure,
}: {
  children: JSX.Element;
  onFailure?: () => void;
}): JSX.Element | null {
  const { closeAllDialogs, warn } = useUi();
  const [failure] = useErrorBoundary((error) => {
    console.error(error);
    closeAllDialogs();
    onFailure?.();
    warn(say('fault.screen'));
  }) as unknown[];
  return failure ? null : children;
}
