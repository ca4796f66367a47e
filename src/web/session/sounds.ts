import { once } from '../platform/once.ts';
import type { AnsweredMove, PlayArea } from './play-area.ts';

/** Pitches in hertz, played one after another, each for `seconds`. */
interface Tune {
  readonly pitches: readonly number[];
  readonly seconds: number;
}

const TUNES = {
  open: { pitches: [520], seconds: 0.04 },
  many: { pitches: [520, 660], seconds: 0.04 },
  mark: { pitches: [880], seconds: 0.05 },
  won: { pitches: [523, 659, 784, 1047], seconds: 0.11 },
  lost: { pitches: [196, 131], seconds: 0.2 },
} satisfies Record<string, Tune>;

const LOUDNESS = 0.07;

/** Gives each move that changes something a quiet sound, while the setting is on. */
export function playSounds({ data, lastMove }: Pick<PlayArea, 'data' | 'lastMove'>): void {
  // Browsers let audio start only after a gesture, which the first move is.
  const audio = once(() => new AudioContext());
  const before = lastMove.peek();
  lastMove.subscribe((move) => {
    if (move !== before && move?.changed.length && data.settings.value.sound)
      sound(audio(), tuneFor(move));
  });
}

function tuneFor({ kind, changed, outcome }: AnsweredMove): Tune {
  if (outcome === 'won' || outcome === 'lost') return TUNES[outcome];
  if (kind === 'mark') return TUNES.mark;
  return changed.length > 1 ? TUNES.many : TUNES.open;
}

function sound(audio: AudioContext, { pitches, seconds }: Tune): void {
  void audio.resume();
  pitches.forEach((frequency, index) => {
    const start = audio.currentTime + index * seconds;
    const end = start + 2 * seconds;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
