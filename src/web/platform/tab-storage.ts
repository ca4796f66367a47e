// What is a tab's own and outlasts a reload. Where the browser refuses that, a reload is a new tab.

type Key = 'game' | 'place' | 'analysis' | 'analysis-notes';

export function recall(key: Key): string | undefined {
  try {
    return sessionStorage.getItem(`surefoot-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, text: string): void {
  try {
    sessionStorage.setItem(`surefoot-${key}`, text);
  } catch {
    // Nothing that is kept here is worth a warning.
  }
}
