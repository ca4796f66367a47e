import { effect, untracked } from '@preact/signals';
import type { Club } from '../data/club/club.ts';
import { isUnderWay } from '../data/club/membership.ts';
import type { Data } from '../data/data.ts';
import { say } from '../platform/language.ts';
import { makeRoute } from '../platform/route.ts';
import { roomRoute } from '../screens/club/routes.ts';
import type { Ui } from '../ui/ui.ts';

/** From whichever screen the page opens on, a member's finished games come into their history. */
export async function startClub(ui: Ui, { loadClub }: Data): Promise<void> {
  callToRaces(ui, await loadClub());
}

/** Calls a racer back from any other screen when their round begins. */
function callToRaces(ui: Ui, club: Club): void {
  let calledTo: string | undefined;
  let call: unknown;
  effect(() => {
    const membership = club.membership.value;
    const room = membership?.watched.value?.room;
    const { screen, part } = ui.route.value;
    const racer = room?.round?.racers.find(({ member }) => member === membership?.member.value.id);
    const race = room && isUnderWay(room) && racer?.outcome === 'unfinished' && roomRoute(room.id);
    untracked(() => {
      if (!race || makeRoute(race) === makeRoute({ screen, part })) {
        if (call && call === ui.notice.value) ui.dismissNotice();
      } else if (calledTo !== racer.game) {
        calledTo = racer.game;
        ui.warn(say('race.begun'), { label: 'race.go', run: () => ui.navigate(race) });
        call = ui.notice.value;
      }
    });
  });
}
