import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Ui } from './ui.ts';

export const UiContext = createContext<Ui | undefined>(undefined);

export function useUi(): Ui {
  return useContext(UiContext)!;
}
