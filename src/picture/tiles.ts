// The cells of a mesh, each looked at only when it is first asked for.

import { base64 } from '@scure/base';
import { appearanceOf, type Appearance } from './appearance.ts';
import { boxOf, type Mesh } from './mesh.ts';
import { GLYPHS, inputsOf, run } from './network.ts';
import { clamp, type Axis, type Box } from './pixels.ts';
import type { Picture } from './reading.ts';
import weights from './weights.json' with { type: 'json' };

export interface Tile extends Appearance {
  /** The chance of each of `GLYPHS`, unless the tile is blank. */
  readonly chances: Float32Array | undefined;
  /** The likeliest of `GLYPHS`, or a space if the tile is blank. */
  readonly guess: string;
  /** How strong a line runs along the top, right, bottom and left, in levels of colour. */
  readonly lines: readonly [number, number, number, number];
  /** The share of the tile that is in the picture. */
  readonly visible: number;
}

export type TileAt = (x: number, y: number) => Tile;

const unpack = ({ bytes, scale }: typeof weights.first): Float32Array =>
  Float32Array.from(new Int8Array(base64.decode(bytes).buffer), (weight) => weight * scale);
const NETWORK = { first: unpack(weights.first), second: unpack(weights.second) };

export function tilesOf(picture: Picture, mesh: Mesh): TileAt {
  const seen = new Map<string, Tile>();
  return (x, y) => {
    const key = `${x},${y}`;
    if (!seen.has(key)) seen.set(key, tileIn(picture, boxOf(mesh, x, y)));
    return seen.get(key)!;
  };
}

export function isClearDigit({ chances, guess, glyph }: Tile): boolean {
  if (!chances || !glyph || !isDigit(guess)) return false;
  return chances[GLYPHS.indexOf(guess)]! > 0.7 && glyph.offCentre < 0.18;
}

export function isMostlyStrays(tiles: Tile[]): boolean {
  const strays = tiles.filter(({ guess }) => guess === '~').length;
  return strays > Math.max(tiles.filter(isClearDigit).length, tiles.length / 3);
}

/** Whether one of a tile's `lines` is more than noise. */
export function isLine(strength: number): boolean {
  return strength >= 4;
}

/** From 1 to 8. */
export function isDigit(symbol: string): boolean {
  return symbol >= '1' && symbol <= '8';
}

function tileIn(picture: Picture, box: Box): Tile {
  const appearance = appearanceOf(picture, box);
  const chances = appearance.glyph && run(NETWORK, inputsOf(appearance.glyph)).chances;
  const { left, top, width, height } = box;
  const share = (start: number, size: number, limit: number): number =>
    (clamp(start + size, 0, limit) - clamp(start, 0, limit)) / size;
  return {
    ...appearance,
    chances,
    guess: chances ? GLYPHS[chances.indexOf(Math.max(...chances))]! : ' ',
    lines: [
      lineStrength(picture, 1, top, left, height),
      lineStrength(picture, 0, left + width, top, width),
      lineStrength(picture, 1, top + height, left, height),
      lineStrength(picture, 0, left, top, width),
    ],
    visible: share(left, width, picture.width) * share(top, height, picture.height),
  };
}

const PROBES = 8;

/** How much the colour varies across a border, once it is averaged along it to quieten noise. */
function lineStrength(
  picture: Picture,
  axis: Axis,
  border: number,
  from: number,
  pitch: number,
): number {
  const { width, height, data } = picture;
  const reach = Math.max(2, 0.13 * pitch);
  let strongest = 0;
  for (let channel = 0; channel < 3; channel++) {
    let [low, high] = [Infinity, 0];
    for (let at = Math.round(border - reach); at < border + reach; at++) {
      let total = 0;
      for (let probe = 0; probe < PROBES; probe++) {
        const side = Math.floor(from + pitch * (0.25 + (0.5 * probe) / (PROBES - 1)));
        const x = clamp(axis === 0 ? at : side, 0, width - 1);
        const y = clamp(axis === 0 ? side : at, 0, height - 1);
        total += data[(y * width + x) * 4 + channel]!;
      }
      low = Math.min(low, total);
      high = Math.max(high, total);
    }
    strongest = Math.max(strongest, (high - low) / PROBES);
  }
  return strongest;
}
