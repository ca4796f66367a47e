import { createElement } from '../dom.ts';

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
    if (!isInField(event) || event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0 && isInField(event)) return;
    event.preventDefault();
    // The items can be read only during the event.
    const [files, folders]: [File[], FileSystemDirectoryEntry[]] = [[], []];
    for (const item of items) {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
      else files.push(item.getAsFile()!);
    }
    use(items.length > 0 ? files : textIn(event.dataTransfer), folders);
  });
}

export function acceptPastes(use: (files: File[]) => void): void {
  addEventListener('paste', (event) => {
    const { clipboardData } = event;
    const [files, text] = [[...(clipboardData?.files ?? [])], textIn(clipboardData)];
    if (text.length > 0 && isInField(event)) return;
    // A spreadsheet offers a picture of its rows too, and a file manager offers a file's name.
    const hasRows = clipboardData?.getData('text').includes('\t');
    const pasted = files.length === 0 || hasRows ? text : files;
    if (pasted.length > 0) use(pasted);
  });
}

/** Text opens as a file with no name. */
function textIn(transfer: DataTransfer | null): File[] {
  const text = transfer?.getData('text');
  return text?.trim() ? [new File([text], '')] : [];
}

function isInField({ target }: Event): boolean {
  return target instanceof Element && target.matches(':read-write');
}
