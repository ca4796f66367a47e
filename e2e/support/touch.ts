/** Real touches, which Playwright's own `tap` cannot hold, drag or overlap. */
export async function touchScreen(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, ...spots) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: spots.map((spot, id) => ({ ...spot, id })),
    });
  return {
    down: (...spots) => send('touchStart', ...spots),
    move: (...spots) => send('touchMove', ...spots),
    up: () => send('touchEnd'),
    /** Both events are sent at once, so that a slow machine cannot make a hold of it. */
    tap: (spot) => Promise.all([send('touchStart', spot), send('touchEnd')]),
    /** Rests before lifting, so that the board does not glide on. */
    async drag(from, to) {
      await Promise.all([send('touchStart', from), send('touchMove', to)]);
      await page.waitForTimeout(120);
      await send('touchEnd');
    },
  };
}
