import { isOpen } from '../../../core/position.ts';
import { Sprite, type Look } from './look.ts';
import type { Palette } from './palettes.ts';

type Context = CanvasRenderingContext2D;

const FONT = `-apple-system, 'Segoe UI', Roboto, Inter, 'Noto Sans', Arial, sans-serif`;

// Shapes are SVG paths in a square of 100.
const POLE = 'M38 24V74M29 74H55';
const PENNANT = 'M38 23L73 38.5L38 54Z';
const MINE_BODY = 'M50 30a20 20 0 1 0 0 40a20 20 0 1 0 0-40';
const MINE_SPIKES = 'M50 23V77M23 50H77M31 31L69 69M69 31L31 69';
const MINE_GLINT = 'M43 38.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9';
const CROSS = 'M24 24L76 76M76 24L24 76';
const START_RING = 'M50 26a24 24 0 1 0 0 48a24 24 0 1 0 0-48';
const START_DOT = 'M50 41a9 9 0 1 0 0 18a9 9 0 1 0 0-18';

export function modernLook(palette: Palette): Look {
  return (context, sprite, size) => {
    drawGround(context, sprite, size, palette);
    if (sprite === Sprite.question) drawText(context, '?', size, palette.ink);
    else if (isOpen(sprite) && sprite > 0)
      drawText(context, String(sprite), size, palette.numbers[sprite - 1]!);
    else drawSymbol(context, sprite, size, palette);
  };
}

function drawGround(context: Context, sprite: Sprite, size: number, palette: Palette): void {
  // Whole pixels, or the edges would blur.
  const gap = Math.max(Math.round(size / 18), 1);
  const inset = gap >> 1;
  const side = size - gap;
  const slab = (colour: string, height: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(inset, inset, side, height, size * 0.13);
    context.fill();
  };
  context.fillStyle = palette.ground;
  context.fillRect(0, 0, size, size);
  const flat = flatColour(sprite, palette);
  slab(flat ?? palette.coveredEdge, side);
  if (!flat) slab(palette.covered, side - gap);
}

/** The colour of a cell that is not raised. */
function flatColour(sprite: Sprite, palette: Palette): string | undefined {
  if (sprite === Sprite.pressed) return palette.pressed;
  if (sprite === Sprite.exploded) return palette.blast;
  if (sprite === Sprite.mine || sprite === Sprite.wrongFlag) return palette.behindMine;
  return isOpen(sprite) ? palette.open : undefined;
}

function drawText(context: Context, text: string, size: number, colour: string): void {
  context.font = `700 ${Math.round(size * (size < 24 ? 0.74 : 0.6))}px ${FONT}`;
  context.fillStyle = colour;
  context.textAlign = 'center';
  const { actualBoundingBoxAscent: height } = context.measureText('1');
  context.fillText(text, size / 2, Math.round((size + height) / 2));
}

function drawSymbol(context: Context, sprite: Sprite, size: number, palette: Palette): void {
  const fill = (path: string, colour: string): void => {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  };
  const stroke = (path: string, colour: string, width = 7): void => {
    Object.assign(context, {
      strokeStyle: colour,
      lineWidth: width,
      lineCap: 'round',
      lineJoin: 'round',
    });
    context.stroke(new Path2D(path));
  };
  const flag = (pole: string, pennant: string): void => {
    stroke(POLE, pole, 6);
    fill(PENNANT, pennant);
    stroke(PENNANT, pennant, 6);
  };
  const mine = (colour: string, glint: string): void => {
    stroke(MINE_SPIKES, colour);
    fill(MINE_BODY, colour);
    fill(MINE_GLINT, glint);
  };

  context.scale(size / 100, size / 100);
  switch (sprite) {
    case Sprite.flag:
      flag(palette.ink, palette.flag);
      break;
    case Sprite.wrongFlag:
      context.globalAlpha = 0.6;
      flag(palette.mine, palette.blast);
      context.globalAlpha = 1;
      stroke(CROSS, palette.mine, 8);
      break;
    case Sprite.mine:
      mine(palette.mine, palette.behindMine);
      break;
    case Sprite.exploded:
      mine(palette.onBlast, palette.blast);
      break;
    case Sprite.peekedMine:
      context.globalAlpha = 0.45;
      fill(MINE_BODY, palette.ink);
      break;
    case Sprite.start:
      stroke(START_RING, palette.ink);
      fill(START_DOT, palette.ink);
      break;
  }
}
