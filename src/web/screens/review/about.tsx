import type { JSX } from 'preact';
import { finalLayout } from '../../../core/game-state.ts';
import type { Recording } from '../../../core/record.ts';
import { categoryKey } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import { readHistory } from '../../data/history.ts';
import { asImported, isInHistory } from '../../data/recordings.ts';
import { importRecords } from '../../data/storage/history.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useUi } from '../../ui/context.ts';
import { categoryName } from '../../widgets/categories.ts';
import { formatPlayed } from '../../widgets/dates.ts';
import { MoveGame } from '../../widgets/players/move-game.tsx';
import { ExportDialog } from './export-dialog.tsx';
import type { Ending } from './playback.ts';
import './about.css';

/** Whose game a recording is, and what can be done with it as a whole. */
export function About({
  recording,
  ending,
}: {
  recording: Recording;
  ending: Ending;
}): JSX.Element {
  const play = usePlay();
  const { ui, controller } = play;
  const { layout, header } = recording.record;
  const { data: history } = useStored(readHistory);
  const stored = history?.games.find(({ id }) => id === header.id);
  const canMove = stored && history!.players.length > 1;
  const player = stored ? history!.nameOf(stored.playerId) : recording.player;

  const playBoard = (): void =>
    play.switchTo(() => controller.playLayout(finalLayout(recording.record)!, ending.safeStart));
  return (
    <>
      <p class="review-byline">
        <b>{categoryName(categoryKey(header))}</b>
        <span>
          {player && !canMove && <bdi>{player}</bdi>}
          <span>{formatPlayed(header, 'short')}</span>
        </span>
      </p>
      {canMove && <MoveGame game={stored} history={history!} />}
      {history && !stored && ending.outcome !== 'unfinished' && (
        <AddToHistory recording={recording} />
      )}
      <button type="button" disabled={!layout} onClick={playBoard}>
        {say('review.playBoard')}
      </button>
      <button type="button" onClick={() => ui.openDialog(<ExportDialog recording={recording} />)}>
        {say('review.export')}
      </button>
    </>
  );
}

/** Offered for a game from a file, which may be anybody's and so is never added unasked. */
function AddToHistory({ recording }: { recording: Recording }): JSX.Element {
  const { notify, attempt } = useUi();
  const { db, settings } = useData();
  async function add(): Promise<void> {
    const games = (await isInHistory(db, recording))
      ? []
      : [asImported(recording, settings.value.playerId)];
    const added = await importRecords(db, games);
    db.noteChange();
    notify(say(added > 0 ? 'review.added' : 'review.addedBefore'));
  }
  return (
    <button type="button" onClick={() => attempt(add())}>
      {say('review.add')}
    </button>
  );
}
