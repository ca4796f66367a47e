import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { loadLaterWords } from '../platform/language.ts';
import { useUi } from './context.ts';

type Lazy<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** A component that is fetched when first shown, and shows nothing until then. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): Lazy<Props> {
  let Loaded: FunctionComponent<Props> | undefined;

  async function preload(): Promise<void> {
    [Loaded] = await Promise.all([load(), loadLaterWords()]);
  }

  const Component: FunctionComponent<Props> = (props) => {
    const { whenLoaded } = useUi();
    const [, redraw] = useReducer<boolean, unknown>(() => true, false);
    const isLoaded = Loaded !== undefined;
    useLayoutEffect(() => {
      if (!isLoaded) void whenLoaded(preload(), redraw);
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Component, { preload });
}
