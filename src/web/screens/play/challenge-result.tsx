import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { finalLayout } from '../../../core/game-state.ts';
import { InputError } from '../../../core/input-error.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Entrant } from '../../../formats/challenge.ts';
import { asEntrant, readGamesOn } from '../../data/challenges.ts';
import { useStored } from '../../data/use-stored.ts';
import { usePlay } from '../../session/play-area.ts';
import { useChallenge } from '../../widgets/challenge/rival.ts';
import { SendButton } from '../../widgets/challenge/send-button.tsx';
import { SideBySide } from '../../widgets/challenge/side-by-side.tsx';

/** How a game compares with its challenge, if it has one, and for a win a way to set one. */
export function ChallengeResult({ record }: { record: GameRecord }): JSX.Element {
  const { session, autosave } = usePlay().controller;
  const { outcome, decidedAtOnce } = session.game;
  const { challenge, day } = record.header;
  const { data: played = [] } = useStored(async (db) =>
    challenge ? readGamesOn(db, finalLayout(record)!, autosave.playerId) : [],
  );
  const own = useMemo(() => asEntrant(record, played), [played]);
  // A link to a daily board would spoil the friend's one attempt at it.
  const canSend = outcome === 'won' && !decidedAtOnce && !day;
  return (
    <>
      {challenge && <Comparison own={own} text={challenge} />}
      {canSend && <SendButton win={own} isReply={challenge !== undefined} />}
    </>
  );
}

function Comparison({ own, text }: { own: Entrant; text: string }): JSX.Element | null {
  const rival = useChallenge(text);
  return rival instanceof InputError ? null : <SideBySide own={own} rival={rival} />;
}
