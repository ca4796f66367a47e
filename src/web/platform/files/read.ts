import type { FileContent } from '../../../formats/content.ts';
import { checkLimit } from '../../../formats/limits.ts';
import { readFile } from '../../../formats/read-file.ts';

export async function contentOf(file: File): Promise<FileContent> {
  checkLimit('file', file.size);
  return readFile(new Uint8Array(await file.arrayBuffer()), file.name);
}
