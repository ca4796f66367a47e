import type { JSX } from 'preact';
import type { Reading } from '../../../formats/typed/readings.ts';
import { describeReading } from '../../../formats/typed/typed.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { analysePosition } from '../../widgets/go-to.ts';
import { drawable } from './drawable.ts';
import './dialogs.css';

const THUMBNAIL_SIDE = 136;

/** Asks what a text means, with a picture of each way to read it. */
export function ReadingsDialog({ readings }: { readings: readonly Reading[] }): JSX.Element {
  const [ui, data] = [useUi(), useData()];
  function choose(reading: Reading): void {
    ui.closeAllDialogs();
    void analysePosition(ui, data, reading);
  }
  return (
    <Dialog title={say('analysis.whichReading')}>
      <div class="text-readings">
        {readings.map((reading, index) => (
          <button
            type="button"
            data-first={index === 0 || undefined}
            onClick={() => choose(reading)}
          >
            <Thumbnail
              position={drawable(reading.position)}
              look={data.look.value}
              side={THUMBNAIL_SIDE}
            />
            {say(describeReading(reading))}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
