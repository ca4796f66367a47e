import { createElement } from '../dom.ts';
import { localDay } from '../format.ts';

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** Names the file `surefoot-SUBJECT-DAY.EXTENSION`. */
export function download(
  contents: BlobPart,
  subject: string,
  extension: string,
  date = Date.now(),
): void {
  const address = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  createElement('a', {
    href: address,
    download: `surefoot-${subject}-${localDay(date)}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MS);
}
