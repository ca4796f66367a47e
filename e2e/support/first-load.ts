import { gzipSync } from 'node:zlib';

export const FIRST_LOAD_BUDGET = 70_000;

/** The gzipped bytes of all that the page fetches until its board is drawn. */
export async function firstLoadBytes(app, language = 'en') {
  const addresses = new Set();
  app.page.on('request', (request) => addresses.add(request.url()));
  await app.page.goto(`./?lang=${language}`);
  await app.page.getByRole('grid').waitFor();
  await app.page.waitForLoadState('networkidle');
  const bodies = await Promise.all(
    [...addresses].map(async (address) => (await fetch(address)).arrayBuffer()),
  );
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
