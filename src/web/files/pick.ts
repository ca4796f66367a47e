import { createElement } from '../ui/dom.ts';

/** Asks for files. It must be called from a click or a key. */
export function pickFiles(
  use: (files: File[]) => void,
  attributes: Record<string, string> = {},
): void {
  const input = createElement('input', { type: 'file', ...attributes });
  input.addEventListener('change', () => use([...(input.files ?? [])]));
  input.click();
}

export function acceptDrops(use: (files: File[]) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    use(files);
  });
}
