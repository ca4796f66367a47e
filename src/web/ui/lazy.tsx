import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { openDialog } from './dialog.tsx';
import { RELOAD, warn } from './notices.tsx';

/** Runs code that is fetched on demand, or says that it could not be. */
export function whenLoaded<Module>(
  loading: Promise<Module>,
  use: (module: Module) => unknown,
): void {
  // Browsers remember a failed import until the page is loaded again.
  loading.then(use, () => {
    warn('That part of Surefoot could not be loaded. Check the connection, then reload.', RELOAD);
  });
}

type Lazy<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** A component that is fetched when first shown, and shows nothing until then. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  const keep = (component: FunctionComponent<Props>): void => void (loaded.value = component);
  const Component: FunctionComponent<Props> = (props) => {
    useLayoutEffect(() => whenLoaded(load(), keep), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Component, { preload: () => load().then(keep) });
}

/** A command that fetches a dialog and opens it. */
export function lazyDialog(load: () => Promise<(props: object) => JSX.Element>): () => void {
  return () => whenLoaded(load(), (Loaded) => openDialog(<Loaded />));
}
