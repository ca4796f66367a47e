import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { cellAt } from '../../../core/grid.ts';
import { positionRead } from '../../../picture/position.ts';
import type { PictureOptions, PictureReading } from '../../../picture/reading.ts';
import { useData } from '../../data/data.ts';
import { readPictureFile } from '../../data/picture/read.ts';
import { causeOf } from '../../platform/faults.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { analysePosition } from '../../widgets/go-to.ts';
import { Corners } from './corners.tsx';
import './dialogs.css';

type Stage =
  | { readonly name: 'reading' | 'failed'; readonly options: PictureOptions }
  | { readonly name: 'placing'; readonly image: ImageBitmap; readonly fault?: string };

/**
 * Reads a picture onto the analysis board, and asks for the corners if it finds no grid. Given the
 * `image`, it asks for them at once. Closing it cancels the work.
 */
export function PictureDialog({ file, image }: { file: Blob; image?: ImageBitmap }): JSX.Element {
  const [ui, data] = [useUi(), useData()];
  const stage = useSignal<Stage>(
    image ? { name: 'placing', image } : { name: 'reading', options: {} },
  );
  const now = stage.value;
  // A question about a later paste must not be swept away by this picture, so the reading waits.
  const depth = useMemo(() => ui.dialogs.peek().length, []);
  const isCovered = ui.dialogs.value.length > depth;

  function show(decoded: ImageBitmap, reading: PictureReading): void {
    const position = positionRead(reading);
    const { lattice, groups } = reading;
    ui.closeAllDialogs();
    void analysePosition(ui, data, {
      position,
      doubtful: reading.doubtful.map((point) => cellAt(position, point)),
      screenshot: { file, image: decoded, lattice, tiles: position.tiles, groups: groups.flat() },
    });
  }

  function refuse(cause: string): void {
    ui.closeAllDialogs();
    ui.warn(cause);
  }

  async function read(options: PictureOptions, cancel: AbortSignal): Promise<void> {
    const result = await readPictureFile(file, options, cancel);
    if (cancel.aborted) return;
    if (!result) stage.value = { name: 'failed', options };
    else if ('reading' in result) show(result.image, result.reading);
    else {
      const fault = typeof result.refusal === 'string' ? result.refusal : say(result.refusal);
      if (result.image) stage.value = { name: 'placing', image: result.image, fault };
      else refuse(fault);
    }
  }

  useLayoutEffect(() => {
    const job = new AbortController();
    if (now.name === 'reading' && !isCovered)
      read(now.options, job.signal).catch((error: unknown) => refuse(causeOf(error)));
    return () => job.abort();
  }, [now, isCovered]);

  const start = (options: PictureOptions): void =>
    void (stage.value = { name: 'reading', options });
  return (
    <Dialog title={say('analysis.picture')} size={now.name === 'placing' ? 'wide' : undefined}>
      <div class="picture-stage">
        <p role="alert" class="fault">
          {now.name === 'placing' && now.fault}
          {now.name === 'failed' && say('analysis.picture.failed')}
        </p>
        {now.name === 'reading' && (
          <label>
            {say('analysis.picture.reading')}
            <progress />
          </label>
        )}
        {now.name === 'failed' && (
          <button type="button" class="primary" onClick={() => start(now.options)}>
            {say('analysis.picture.again')}
          </button>
        )}
        {now.name === 'placing' && (
          <Corners image={now.image} onPlaced={(corners) => start({ corners })} />
        )}
      </div>
    </Dialog>
  );
}
