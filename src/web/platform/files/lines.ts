import { checkLimit } from '../../../formats/limits.ts';

/** The lines of a text file, read as a stream. A byte-order mark may say that it is UTF-16. */
export async function* streamLines(file: Blob): AsyncGenerator<string> {
  const reader = file
    .stream()
    .pipeThrough(new TextDecoderStream(await encodingOf(file)))
    .getReader();
  let unfinished = '';
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split('\n');
      lines[0] = unfinished + lines[0]!;
      checkLimit('file', lines[0].length);
      unfinished = lines.pop()!;
      yield* lines;
    }
    if (unfinished !== '') yield unfinished;
  } finally {
    await reader.cancel();
  }
}

export async function startOf(file: Blob): Promise<string> {
  return new TextDecoder(await encodingOf(file)).decode(await file.slice(0, 400).arrayBuffer());
}

async function encodingOf(file: Blob): Promise<string> {
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  return { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
}
