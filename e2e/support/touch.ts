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
    /** The second tap comes after `between`, but is stamped as 150 ms after the first. */
    async doubleTap(point, between) {
      const began = Date.now() / 1000;
      const tapAt = async (timestamp) => {
        const event = (type, touchPoints) =>
          cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
        await Promise.all([event('touchStart', [point]), event('touchEnd', [])]);
      };
      await tapAt(began);
      await between();
      await tapAt(began + 0.15);
    },
    /** Sends `[type, ...points]` steps at once, so that they are quick on any machine. */
    quickly: (...steps) => Promise.all(steps.map((step) => send(...step))),
    /** Rests before lifting, so that the board does not glide on. */
    async drag(from, to) {
      await Promise.all([send('touchStart', from), send('touchMove', to)]);
      await page.waitForTimeout(120);
      await send('touchEnd');
    },
  };
}
