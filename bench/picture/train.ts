// Makes src/picture/weights.json from cells that it draws in random looks: `npm run train:picture`.

import { createCanvas } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { appearanceOf } from '../../src/picture/appearance.ts';
import { GLYPHS, HIDDEN, INPUTS, inputsOf, run, type Network } from '../../src/picture/network.ts';
import { range } from '../../src/picture/pixels.ts';
import { dice, fontFace, type Pen } from '../../test/picture-glyphs.ts';
import { randomLook, type Look } from '../../test/picture-looks.ts';
import { FONTS } from './fonts.ts';

const LOOKS = 5500;
const EPOCHS = 9;
const RATE = 0.01;
/** The share of each answer spread over the wrong glyphs, so that the network is never too sure. */
const SMOOTHING = 0.02;
/** Flags, mines and strays vary more than digits do, so they are drawn more often. */
const LESSON = '12345678FFF*?~~';
const LETTERS = 'aceghkmnprtuvwxyAEHKLMNRUVWXY+-=:/<>#';

const luck = dice('train');
const { between, pick, chance } = luck;

interface Example {
  readonly inputs: Float32Array;
  readonly answer: number;
}

/** A line, a letter, a word, or what a grid of the wrong size or in the wrong place would see. */
function drawStray(pen: Pen, look: Look): void {
  look.drawCell(pen, '0', false);
  pen.fillStyle = pen.strokeStyle = pick(['#000', '#888', '#fff']);
  if (chance(0.15)) {
    const [at, thickness] = [between(0.2, 0.7), between(0.05, 0.3)];
    if (chance(0.7)) pen.fillRect(at, 0, thickness, 1);
    else pen.fillRect(0, at, 1, thickness);
    return;
  }
  if (chance(0.5)) {
    const size = between(0.3, 0.7);
    pen.translate(between(0.4, 0.6), between(0.4, 0.6));
    pen.scale(size, size);

    const word = range(pick([1, 2, 4])).map(() => pick(Array.from(LETTERS)));
    fontFace(luck, pick(FONTS))(word.join(''))(pen);
    return;
  }
  const [scale, x, y] = pick([
    [0.5, 0, 0],
    [1, 0.5, 0],
    [1, 0, 0.5],
    [1, 0.5, 0.5],
    [0.7, 0.3, 0.2],
  ] as const);
  for (const cell of range(4)) {
    pen.resetTransform();
    pen.scale(pen.canvas.width * scale, pen.canvas.height * scale);
    pen.translate((cell % 2) - x, Math.floor(cell / 2) - y);
    look.drawCell(pen, pick(Array.from('112230HHF')), false);
  }
}

/** What scaling by a fraction does: each pixel is mixed with those to its right and below. */
function blur(data: Uint8ClampedArray, side: number): void {
  const [right, below] = [4, 4 * side];
  for (let at = 0; at + right + below < data.length; at++) {
    data[at] = (data[at]! + data[at + right]! + data[at + below]! + data[at + right + below]!) / 4;
  }
}

function examplesOf(look: Look): Example[] {
  const side = Math.round(9 * 4.5 ** between(0, 1));
  const pen = createCanvas(side, side).getContext('2d');
  return Array.from(LESSON).flatMap((symbol) => {
    pen.reset();
    pen.scale(side, side);
    if (symbol === '~') drawStray(pen, look);
    else if (symbol === 'F' || symbol === '*') randomLook(luck).drawCell(pen, symbol, false);
    else look.drawCell(pen, symbol, false);
    const { data } = pen.getImageData(0, 0, side, side);
    if (side > 12 && chance(0.3)) blur(data, side);
    const noise = chance(0.3) ? between(0, 24) : 0;
    for (let at = 0; at < data.length; at += 4) {
      const speck = noise && between(-noise, noise) / 2;
      for (let channel = 0; channel < 3; channel++) data[at + channel]! += speck;
    }
    const off = (): number => between(-0.05, 0.05) * side;
    const cell = { left: off(), top: off(), width: side, height: side };
    const { glyph } = appearanceOf({ width: side, height: side, data }, cell);
    return glyph ? [{ inputs: inputsOf(glyph), answer: GLYPHS.indexOf(symbol) }] : [];
  });
}

/** One step of gradient descent on the cross-entropy. */
function learn(network: Network, { inputs, answer }: Example, rate: number): void {
  const { hidden, chances } = run(network, inputs);
  const errors = chances.map(
    (given, glyph) => given - SMOOTHING / GLYPHS.length - (glyph === answer ? 1 - SMOOTHING : 0),
  );
  const blame = new Float32Array(HIDDEN);
  for (let unit = 0; unit < HIDDEN; unit++) {
    if (hidden[unit] === 0) continue;
    for (let glyph = 0; glyph < errors.length; glyph++) {
      blame[unit]! += errors[glyph]! * network.second[unit * errors.length + glyph]!;
    }
  }
  descend(network.second, hidden, errors, rate);
  descend(network.first, inputs, blame, rate);
}

function descend(weights: Float32Array, inputs: Float32Array, errors: Float32Array, rate: number) {
  for (let input = 0; input <= inputs.length; input++) {
    const step = rate * (input < inputs.length ? inputs[input]! : 1);
    if (step === 0) continue;
    for (let unit = 0, at = input * errors.length; unit < errors.length; unit++) {
      weights[at++]! -= step * errors[unit]!;
    }
  }
}

function randomLayer(inputs: number, outputs: number): Float32Array {
  return Float32Array.from(
    range((inputs + 1) * outputs),
    () => between(-1.5, 1.5) / Math.sqrt(inputs),
  );
}

/** A signed byte a weight. */
function packed(weights: Float32Array) {
  const scale = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / scale));
  return { scale, bytes: Buffer.from(bytes.buffer).toString('base64') };
}

const examples = range(LOOKS).flatMap(() => examplesOf(randomLook(luck, FONTS)));
const unseen = examples.splice(0, Math.round(examples.length / 20));
const network = { first: randomLayer(INPUTS, HIDDEN), second: randomLayer(HIDDEN, GLYPHS.length) };
const steps = EPOCHS * examples.length;
for (let step = 0; step < steps; step++) learn(network, pick(examples), RATE * (1 - step / steps));

const right = unseen.filter(({ inputs, answer }) => run(network, inputs).chances[answer]! > 0.5);
console.log(
  `${examples.length} glyphs, ${FONTS.length} fonts: ${right.length} of ${unseen.length} others right`,
);
const weights = { first: packed(network.first), second: packed(network.second) };
writeFileSync('src/picture/weights.json', `${JSON.stringify(weights, null, 2)}\n`);
