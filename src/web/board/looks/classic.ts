import { isOpen } from '../../../core/position.ts';
import { Sprite, type Look } from './look.ts';
import { CLASSIC } from './palettes.ts';
import { CROSS, DIGITS, drawGlyph, PENNANT, POLE, QUESTION, TARGET } from './pixel-art.ts';

type Context = CanvasRenderingContext2D;

const SUNKEN: readonly Sprite[] = [Sprite.pressed, Sprite.mine, Sprite.exploded, Sprite.wrongFlag];

export const classicLook: Look = (context, sprite, size) => {
  const glyph = (rows: string, colour: string): void => drawGlyph(context, rows, size, colour);
  if (isOpen(sprite) || SUNKEN.includes(sprite)) {
    drawSunken(context, size, sprite === Sprite.exploded ? CLASSIC.red : CLASSIC.open);
  } else {
    drawRaised(context, size);
  }
  if (isOpen(sprite) && sprite > 0) glyph(DIGITS[sprite - 1]!, CLASSIC.numbers[sprite - 1]!);
  if (sprite === Sprite.flag || sprite === Sprite.wrongFlag) {
    context.globalAlpha = sprite === Sprite.flag ? 1 : 0.5;
    glyph(PENNANT, CLASSIC.red);
    glyph(POLE, CLASSIC.ink);
    context.globalAlpha = 1;
  }
  if (sprite === Sprite.wrongFlag) glyph(CROSS, CLASSIC.numbers[2]);
  if (sprite === Sprite.question) glyph(QUESTION, CLASSIC.ink);
  if (sprite === Sprite.start) glyph(TARGET, CLASSIC.numbers[1]);
  if (sprite === Sprite.peekedMine) drawMine(context, size, CLASSIC.shadow);
  if (sprite === Sprite.mine || sprite === Sprite.exploded) drawMine(context, size, CLASSIC.ink);
};

function drawSunken(context: Context, size: number, colour: string): void {
  const line = Math.max(Math.floor(size / 20), 1);
  context.fillStyle = CLASSIC.shadow;
  context.fillRect(0, 0, size, size);
  context.fillStyle = colour;
  context.fillRect(line, line, size, size);
}

function drawRaised(context: Context, size: number): void {
  const bevel = Math.max(Math.round(size / 9), 1);
  context.fillStyle = CLASSIC.shadow;
  context.fillRect(0, 0, size, size);
  context.fillStyle = CLASSIC.light;
  context.fill(new Path2D(`M0 0H${size}L0 ${size}Z`));
  context.fillStyle = CLASSIC.face;
  context.fillRect(bevel, bevel, size - 2 * bevel, size - 2 * bevel);
}

function drawMine(context: Context, size: number, colour: string): void {
  context.scale(size / 16, size / 16);
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: 1.1 });
  context.fill(new Path2D('M8.3 3.9a4.4 4.4 0 1 0 0 8.8a4.4 4.4 0 1 0 0-8.8'));
  context.stroke(new Path2D('M8.3 2V14.6M2 8.3H14.6M4.2 4.2L12.4 12.4M12.4 4.2L4.2 12.4'));
  context.fillStyle = CLASSIC.light;
  context.fillRect(6, 6, 1.8, 1.8);
}
