import { formatOfName } from '../../../formats/content.ts';

/** A folder holds all sorts of things, so only files named as a known format are taken from one. */
export function knownFiles(files: readonly File[]): File[] {
  return files.filter(({ name }) => formatOfName(name));
}

/** The files in a dropped folder, at any depth. */
export async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const found: File[][] = [];
  // A reader gives a hundred entries at a time, and then none.
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    found.push(...(await Promise.all(entries.map(filesAt))));
  }
  return knownFiles(found.flat());
}

async function filesAt(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isDirectory) return filesIn(entry as FileSystemDirectoryEntry);
  return [
    await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    ),
  ];
}
