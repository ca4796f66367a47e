import { backupOf } from '../../test/history.ts';
import { expect } from './app.ts';
import { importBackup } from './history.ts';

const DIALOGS = {
  Game: [
    'Difficulty',
    'Saved games',
    'Import',
    'Scoreboard',
    'Statistics',
    'History',
    'Players',
    'Backup',
    'Settings',
  ],
  Think: ['Practise my mistakes', 'Analysis board'],
  Help: ['How to play', 'Keys', 'About'],
};

/** Goes to each screen in turn, with something on it, and yields its name. */
export async function* tour(app) {
  const { page } = app;
  const shown = async (name, text) => {
    await expect(app.front).toContainText(text);
    await expect(app.front).not.toContainText('Loading');
    return name;
  };
  const play = async (point) => {
    await app.cell(point).focus();
    await page.keyboard.press('Space');
  };

  await app.visit();
  yield 'First launch';
  await importBackup(app, await backupOf({ a: 'Ann' }, [{}, { won: false }, { timeMs: 50_000 }]));
  await app.visit('#new=30x16x99');
  await play([0, 0]);
  await app.button('Game').click();
  yield 'Menu';
  await page.getByRole('menuitem', { name: 'Save game' }).click();
  yield await shown('Save game', 'Name');
  await page.keyboard.press('Enter');
  await app.resume.waitFor();
  yield 'Paused';

  await app.visitBoard('.....', '.....', '.*.*.', '.....', '*...*');
  await play([0, 0]);
  await app.button('Odds').click();
  await app.button('Hint').click();
  await app.button('Next').click();
  yield 'Hint and odds';
  await play([0, 4]);
  await expect(app.result).toContainText('You did not have to guess');
  yield 'Loss';
  await app.button('All metrics, explained').click();
  yield await shown('Metrics', 'ZiNi');
  await app.close();
  await app.button('Show the proof').click();
  yield await shown('Review', 'Needless guess');
  await app.close();

  for (const [menu, items] of Object.entries(DIALOGS)) {
    for (const item of items) {
      await app.choose(menu, item);
      yield await shown(item, /./);
      await app.close();
    }
  }

  await app.choose('Think', 'Daily board');
  yield await shown('Daily', 'marked cell');
  await app.button('Play: Large daily').click();
  await expect(app.counter).toHaveText('45');
  await app.choose('Think', 'Watch Surefoot play');
  yield await shown('Consent', 'practice');
  await app.button('Let it play').click();
  await page.getByLabel('Speed').waitFor();
  yield 'Watching';
  await app.visit('#new=3x3x0');
  await play([0, 0]);
  await expect(app.result).toContainText('Cleared');
  yield 'Win';
}
