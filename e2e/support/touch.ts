/** Real touches, which Playwright's own `tap` cannot hold, drag or overlap. */
export async function touchScreen(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send('touchStart', ...points),
    move: (...points) => send('touchMove', ...points),
    up: () => send('touchEnd'),
    /** Both events are sent at once, so that a slow machine cannot make a hold of it. */
    tap: (point) => Promise.all([send('touchStart', point), send('touchEnd')]),
    /** Rests before lifting, so that the board does not glide on. */
    async drag(from, to) {
      await Promise.all([send('touchStart', from), send('touchMove', to)]);
      await page.waitForTimeout(120);
      await send('touchEnd');
    },
  };
}
