import { createElement, isOwnedElsewhere } from '../dom.ts';

/** Asks for files. It must be called from a click or a key. */
export function pickFiles(
  use: (files: File[]) => void,
  attributes: Record<string, string> = {},
): void {
  const input = createElement('input', { type: 'file', hidden: '', ...attributes });
  // Safari on iOS can drop the events of an input that is not in the page.
  document.querySelector('body > [type=file]')?.remove();
  document.body.append(input);
  input.addEventListener('change', () => {
    input.remove();
    if (input.files?.length) use([...input.files]);
  });
  input.click();
}

export function acceptDrops(
  use: (files: File[], folders: FileSystemDirectoryEntry[]) => void,
): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    // The items can be read only during the event.
    const [files, folders]: [File[], FileSystemDirectoryEntry[]] = [[], []];
    for (const item of items) {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
      else files.push(item.getAsFile()!);
    }
    use(files, folders);
  });
}

/** Text pasted on the page, such as a PTTACG link, opens as a file with no name. */
export function acceptPastes(use: (files: File[]) => void): void {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text').trim();
    if (text && !isOwnedElsewhere(event)) use([new File([text], '')]);
  });
}
