/** Runs in the page. Lists what a player cannot get to, cannot read whole, or must scroll sideways for. */
export function troubles() {
  const screen = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const scrollers = [
    document.documentElement,
    ...screen.querySelectorAll('.dialog-body, .screen, .panel'),
  ];
  const found = scrollers
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ className }) => `${className || 'the page'} scrolls sideways`);

  const menu = screen.querySelector('[role=menu]');
  for (const control of (menu ?? screen).querySelectorAll('button, select, input[type=text], a')) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const { x, y, width, height } = control.getClientRects()[0];
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) {
      found.push(`${control.ariaLabel ?? control.textContent} is out of reach`);
    }
  }
  for (const label of screen.querySelectorAll(
    'button, a, h1, h2, h3, p, dt, legend, label, .aid span',
  )) {
    const isShown = label.clientWidth > 1 && label.checkVisibility({ visibilityProperty: true });
    if (isShown && label.scrollWidth > label.clientWidth + 1 && label.innerText.trim())
      found.push(`${label.innerText} does not fit`);
  }
  return [
    ...found,
    ...document.getAnimations().map(({ animationName }) => `${animationName} runs`),
  ];
}
