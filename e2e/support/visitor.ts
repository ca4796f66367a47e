import { expect } from '@playwright/test';

/** Runs in the page. */
function find(selector, start) {
  const found = [...document.querySelectorAll(selector)].findLast(
    (element) => element.textContent.trim().startsWith(start) && element.getClientRects().length,
  );
  if (!found) return undefined;
  found.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2].map(Math.round);
  return { centre, label: found.getAttribute('aria-label'), text: found.textContent };
}

/** Runs in the page. */
function paste(base64) {
  const clipboardData = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  clipboardData.items.add(new File([bytes], 'pasted'));
  // Firefox leaves the files out of a ClipboardEvent that a script makes.
  document.body.dispatchEvent(
    Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
  );
}

const cell = ([x, y]) => `[aria-rowindex="${y + 1}"] [aria-colindex="${x + 1}"]`;
const eventually = (read) => expect.poll(read, { timeout: 20_000, intervals: [100] });

/** Uses the page through one of `ENGINES`. Their own waiting needs `eval`, which its policy forbids. */
export function visitorOf(engine) {
  const look = (selector, start = '') => engine.evaluate(find, selector, start);
  async function clickOn(selector, start, button = 'left') {
    await eventually(() => look(selector, start)).toBeDefined();
    await engine.click((await look(selector, start)).centre, button);
  }
  return {
    clickOn,
    press: (text) => clickOn('button, a', text),
    open: (point) => clickOn(cell(point)),
    flag: (point) => clickOn(cell(point), '', 'right'),
    paste: (bytes) => engine.evaluate(paste, Buffer.from(bytes).toString('base64')),
    labelOf: (point) => eventually(async () => (await look(cell(point)))?.label ?? ''),
    textOf: (selector) => eventually(async () => (await look(selector))?.text ?? ''),
    async valueOf(read) {
      await eventually(() => engine.evaluate(read)).toBeDefined();
      return engine.evaluate(read);
    },
  };
}
