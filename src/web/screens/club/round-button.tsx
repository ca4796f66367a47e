import type { JSX } from 'preact';
import type { Room } from '../../../club/answers.ts';
import { isUnderWay } from '../../data/club/membership.ts';
import { say } from '../../platform/language.ts';
import { useAct, useMembership } from './use-club.ts';
import { useConfirm } from './use-confirm.tsx';
import { useIsInCharge } from './use-room.ts';

/** Starts the next round, or ends the one under way. Only whoever is in charge has it. */
export function RoundButton({ room }: { room: Room }): JSX.Element | null {
  const { call } = useMembership();
  const act = useAct();
  const confirm = useConfirm();
  const { id, round, matchOver } = room;
  if (!useIsInCharge(room)) return null;
  if (round && isUnderWay(room)) {
    const end = (): void =>
      confirm('race.end', say('race.end.text'), () =>
        call('endRound', { room: id, round: round.id }),
      );
    return (
      <button key="end" type="button" onClick={end}>
        {say('race.end')}
      </button>
    );
  }
  return (
    <button
      key="start"
      type="button"
      class="primary large"
      onClick={() => act(() => call('startRound', { room: id }))}
    >
      {say(!round ? 'picker.start' : matchOver ? 'race.newMatch' : 'race.nextRound')}
    </button>
  );
}
