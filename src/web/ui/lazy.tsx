import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { whenLoaded } from './dialog.tsx';

/** A component that is fetched when first shown, and shows nothing until then. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    useLayoutEffect(() => whenLoaded(load(), (component) => (loaded.value = component)), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
