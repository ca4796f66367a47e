import { blunder, playOut, setScore } from './club-play.ts';
import { hostClub } from './club.ts';

/** The club's screens, for `tour`. Its names are in another script, as the tour's own are. */
export async function* clubTour(guide) {
  const club = await hostClub();
  try {
    yield* screensOf(club, guide);
  } finally {
    await guide.page.goto('about:blank');
    await club.stop();
  }
}

async function* screensOf(club, guide) {
  const { page, say } = guide;
  const rival = await club.join('Ли');
  async function visit(part, landmark) {
    await page.evaluate((hash) => (location.hash = hash), `#/club/${part}`);
    await page.locator(landmark).first().waitFor();
  }

  await page.goto(club.hostLink.replace('#', `?lang=${guide.language}#`));
  await page.getByLabel(say('name.label')).fill('Аня');
  yield 'Club, joining';
  await guide.press('club.join');
  await setScore(rival);
  const { id: room } = await rival.call('openRoom', { board: '9x9x14', rounds: 1 });
  await guide.press('race.open');
  yield* guide.dialog('Opening a room');
  await guide.button('club.join').waitFor();
  yield 'Club';
  await visit('daily', '.club-day');
  yield 'Club daily';
  await visit('scores', 'table');
  yield 'Club scores';
  await visit('members', 'table');
  yield 'Club members';

  await visit(`projector/${room}`, '.qr-code');
  yield 'Projector';
  await visit(`room/${room}`, '.qr-code');
  await guide.press('club.join');
  await guide.press('picker.start');
  await page.locator('.countdown').waitFor();
  await page.locator('.countdown').waitFor({ state: 'detached' });
  yield 'Race';
  const { round } = await rival.call('room', { room });
  await playOut(rival, round.racers.find(({ member }) => member === rival.id).game, blunder);
  await rival.call('endRound', { room, round: round.id });
  await page.locator('.standings').waitFor();
  yield 'Race standings';
  await visit(`projector/${room}?show=replays`, '.lane .board');
  yield 'Race replays';
  await visit(`projector/${room}?show=patterns`, '.missed-patterns');
  yield 'Missed patterns';
}
