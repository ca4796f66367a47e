import type { FileContent } from '../../formats/content.ts';
import { checkFileSize, readFile } from '../../formats/read-file.ts';

export async function contentOf(file: File): Promise<FileContent> {
  checkFileSize(file.size);
  return readFile(new Uint8Array(await file.arrayBuffer()), file.name);
}
