import { expect, test } from './support/app.ts';

const lessonOf = (app) => app.page.getByRole('link', { name: '1-2-1: open its lesson' });
const drillOf = (app) => app.front.getByRole('link', { name: 'Drill: 1-2-1' });

async function expectLinks(app) {
  await expect(lessonOf(app)).toHaveAttribute('href', '#/learn/lesson/1-2-1');
  await expect(drillOf(app)).toHaveAttribute('href', '#/learn/drill/1-2-1');
  await app.isAccessible();
}

test('a hint, a review and the statistics name the pattern, and lead to Learn', async ({
  app,
  page,
}) => {
  await app.visitBoard('.....', '.....', '.*.*.', '.....', '*...*');
  await app.click([0, 0]);
  await app.button('Hint').click();
  await expect(lessonOf(app)).toHaveText('1-2-1');
  await app.button('Close the hint').click();

  await app.click([0, 4]);
  await app.button('Show the proof').click();
  await expectLinks(app);

  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('Safe cells missed')).toBeVisible();
  await expectLinks(app);
  await drillOf(app).click();
  await expect(app.front.getByRole('grid')).toBeVisible();
});
