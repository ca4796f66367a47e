import { expect } from '@playwright/test';
import { backupOf } from '../../test/history.ts';

export async function importBackup(app, text, message = 'Added') {
  await app.drop({ 'backup.jsonl': text });
  await expect(app.front.getByRole('alert').first()).toContainText(message);
  await app.close();
}

/** Opens the app with a history in it, as `backupOf` takes one. */
export async function visitWithHistory(app, players, games) {
  await app.visit();
  await importBackup(app, await backupOf(players, games));
}

export async function exportBackup(app) {
  await app.choose('Game', 'Backup');
  const text = await app.download(() => app.button('Export backup').click());
  await app.close();
  return text;
}

/** Every game of the current player, the latest first: its date, category, outcome and the rest. */
export async function historyRows(app) {
  await app.page.evaluate(() => (location.hash = '#/progress/history?category=all'));
  const rows = await app.table('Games');
  await app.close();
  return rows.map(([outcome, date, category, ...rest]) => [
    date,
    category,
    outcome.toLowerCase(),
    ...rest,
  ]);
}
