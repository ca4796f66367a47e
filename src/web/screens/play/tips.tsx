import type { JSX } from 'preact';
import type { Header } from '../../../core/record.ts';
import { gesturesOf } from '../../widgets/gestures.ts';
import { useData } from '../../data/data.ts';
import { useCommands } from '../../ui/commands.ts';

interface TipsProps {
  ranked: boolean;
  header: Header;
}

/** The game in three lines, for beside the board. */
export function Tips({ ranked, header }: TipsProps): JSX.Element {
  const { settings, device } = useData();
  const commands = useCommands();
  const [title, remark] = headingOf({ ranked, header });
  const { open, flag, chord } = gesturesOf(device.value, settings.value.clickChords);
  return (
    <section class="tips card stack" aria-label="Tips">
      <div>
        <h2>{title}</h2>
        <small>{remark}</small>
      </div>
      <p>
        <b>{open}</b> to open a cell.
      </p>
      <p>
        <b>{flag}</b> to flag a mine.
      </p>
      <p>
        <b>{chord}</b> that has all its flags to open the rest around it.
      </p>
      <div class="row links">
        <button type="button" class="link" onClick={commands.howToPlay.run}>
          Learn the rules
        </button>
        {header.deal !== 'no-guess' && (
          <button type="button" class="link" onClick={commands.noGuessGame.run}>
            Play without guessing
          </button>
        )}
      </div>
    </section>
  );
}

function headingOf({ ranked, header }: TipsProps): [title: string, remark: string] {
  if (!ranked) return ['Practice', 'This game is not ranked.'];
  if (header.day)
    return ['Daily board', 'Start at the marked cell. Only this first attempt counts.'];
  if (header.deal === 'no-guess')
    return ['No guessing', 'There is always a cell that you can prove safe.'];
  return ['Clear the field', 'A number counts the mines that touch it.'];
}
