// Random looks for a board: its tiles, colours and glyphs.

import {
  flag,
  fontFace,
  mine,
  strokeFace,
  type Dice,
  type Drawing,
  type Pen,
} from './picture-glyphs.ts';

export interface Look {
  /** The colour of the window round the board. */
  readonly backdrop: string;
  /** Draws a character of `rows`, a `?`, or `X` for the exploded mine, in the unit square. */
  readonly drawCell: (pen: Pen, symbol: string, isOdd: boolean) => void;
}

const hsl = (hue: number, saturation: number, light: number) =>
  `hsl(${Math.round(hue) % 360}, ${Math.round(saturation)}%, ${Math.round(Math.max(0, Math.min(100, light)))}%)`;

/** With no `fonts`, the look is the same on every machine. */
export function randomLook(dice: Dice, fonts: readonly string[] = []): Look {
  const { between, pick, chance } = dice;
  const isDark = chance(0.35);
  const tiles = pick(['bevel', 'bevel', 'gaps', 'gaps', 'lines', 'chequer', 'discs', 'bare']);
  const [openHue, coveredHue] = [between(0, 360), between(0, 360)];
  const open = isDark ? between(10, 24) : between(74, 94);
  const isGrey = tiles === 'bevel' && chance(0.6);
  const covered = open + (isGrey ? between(0, 5) : between(10, 22) * (isDark ? 1 : -1));
  const [openTint, coveredTint] = isGrey ? [0, 0] : [between(0, 30), between(0, 55)];
  const line = hsl(openHue, openTint, open + between(9, 30) * (isDark ? 1 : -1));
  const backdrop = hsl(
    between(0, 360),
    between(0, 30),
    pick([between(0, 6), between(35, 50), 100]),
  );
  const [border, bevel, radius] = [between(0.03, 0.06), between(0.07, 0.14), between(0, 0.2)];

  const ink = () =>
    hsl(between(0, 360), between(40, 100), isDark ? between(62, 85) : between(15, 38));
  const plain = isDark ? hsl(0, 0, between(85, 100)) : hsl(0, 0, between(0, 20));
  const isPlain = chance(0.25);
  const face = fonts.length > 0 && chance(0.6) ? fontFace(dice, pick(fonts)) : strokeFace(dice);
  const size = between(0.24, tiles === 'gaps' || tiles === 'discs' ? 0.62 : 0.8);
  const glyphs: Record<string, { drawing: Drawing; colour: string; size: number }> = {};
  for (const digit of '12345678?') {
    glyphs[digit] = {
      drawing: face(digit),
      colour: isPlain || digit === '?' ? plain : ink(),
      size: digit === '?' ? Math.min(size, 0.65) : size,
    };
  }
  const cloth = chance(0.65)
    ? hsl(between(350, 375), between(45, 100), isDark ? between(30, 65) : between(40, 58))
    : plain;
  glyphs.F = {
    drawing: flag(dice, cloth),
    colour: chance(0.7) ? plain : cloth,
    size: between(0.45, 0.7),
  };
  const shine = hsl(0, 0, chance(0.5) ? open : 100);
  glyphs.X = glyphs['*'] = { drawing: mine(dice, shine), colour: plain, size: between(0.5, 0.85) };
  const shift = [between(-0.04, 0.04), between(-0.04, 0.04)] as const;

  const shadow = chance(0.12) ? between(0.03, 0.08) : 0;
  const gloss = chance(0.15) ? between(0.1, 0.35) : 0;

  const drawTile = (pen: Pen, symbol: string, isOdd: boolean) => {
    const isCovered = 'HF?'.includes(symbol);
    const shade = tiles === 'chequer' && isOdd ? 4 : 0;
    const ground = isCovered
      ? hsl(coveredHue, coveredTint, covered + shade)
      : hsl(openHue, openTint, open + shade);
    const fill = (colour: string, x: number, y: number, side: number, corner = 0) => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.roundRect(x, y, side, side, corner);
      pen.fill();
    };
    const colour = symbol === 'X' ? '#e22' : ground;
    if (tiles === 'chequer') return fill(colour, 0, 0, 1);
    if (tiles === 'discs' || tiles === 'bare') {
      // Open cells have no tile of their own.
      fill(hsl(openHue, openTint, open), 0, 0, 1);
      return fill(
        colour,
        border,
        border,
        1 - 2 * border,
        tiles === 'discs' ? 0.5 - border : radius,
      );
    }
    if (tiles === 'gaps') {
      fill(backdrop, 0, 0, 1);
      return fill(colour, border, border, 1 - 2 * border, radius);
    }
    if (tiles === 'lines' || !isCovered) {
      fill(line, 0, 0, 1);
      return fill(colour, border, border, 1 - border);
    }
    fill(hsl(coveredHue, coveredTint, covered - 22), 0, 0, 1);
    fill(hsl(coveredHue, coveredTint, covered + 22), 0, 0, 1 - bevel);
    fill(colour, bevel, bevel, 1 - 2 * bevel);
  };

  const drawCell = (pen: Pen, symbol: string, isOdd: boolean) => {
    drawTile(pen, symbol, isOdd);
    if (gloss > 0 && 'HF?'.includes(symbol)) {
      const sheen = pen.createLinearGradient(0, 0, 0.3, 1);
      sheen.addColorStop(0, `rgba(255, 255, 255, ${gloss.toFixed(2)})`);
      sheen.addColorStop(1, 'rgba(255, 255, 255, 0)');
      pen.fillStyle = sheen;
      pen.fillRect(border, border, 1 - 2 * border, 1 - 2 * border);
    }
    const glyph = glyphs[symbol];
    if (!glyph) return;
    pen.save();
    pen.translate(0.5 + shift[0], 0.5 + shift[1]);
    pen.scale(glyph.size, glyph.size);
    pen.fillStyle = pen.strokeStyle = glyph.colour;
    if (shadow > 0 && symbol !== 'F') {
      pen.save();
      pen.translate(shadow, shadow);
      pen.fillStyle = pen.strokeStyle = 'rgba(0, 0, 0, 0.35)';
      glyph.drawing(pen);
      pen.restore();
    }
    glyph.drawing(pen);
    pen.restore();
  };
  return { backdrop, drawCell };
}
