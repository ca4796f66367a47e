import { InputError } from '../../src/core/input-error.ts';
import { seededRandom } from '../../src/core/random.ts';
import { mutate, pick } from './mutate.ts';

const POOL_SIZE = 200;
const LARGEST_KEPT = 4000;
/** A real recording takes a hundred times as long as a small one. */
const LARGE_ONE_IN = 100;

const asText = (sample) => Buffer.from(sample).toString('latin1');

/** Feeds a parser damaged inputs. Those that it accepts are kept, to be damaged further. */
export class Fuzzer {
  accepted = 0;
  refused = 0;
  #parser;
  #random;
  #samples;
  #largeSamples;
  #pool;

  constructor(parser, seed) {
    this.#parser = parser;
    this.#random = seededRandom(seed);
    this.#samples = parser.samples.map(asText);
    this.#largeSamples = (parser.largeSamples ?? []).map(asText);
    this.#pool = [...this.#samples];
  }

  /** Throws unless the next input is refused with an `InputError`, or gives a usable result. */
  async round() {
    const random = this.#random;
    const input = mutate(pick(this.#source(), random), random, pick(this.#samples, random));
    const bytes = Buffer.from(input, 'latin1');
    try {
      if (await this.#accepts(bytes)) this.#keep(input);
      else this.refused++;
    } catch (cause) {
      throw new Error(`Failed on ${bytes.toString('base64')}`, { cause });
    }
  }

  #source() {
    const isLarge = this.#random(LARGE_ONE_IN) === 0 && this.#largeSamples.length > 0;
    return isLarge ? this.#largeSamples : pick([this.#samples, this.#pool], this.#random);
  }

  async #accepts(bytes) {
    let result;
    try {
      result = await this.#parser.parse(bytes);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
    this.#parser.use(result);
    return true;
  }

  #keep(input) {
    if (input.length <= LARGEST_KEPT) {
      this.#pool[Math.min(this.#pool.length, this.#random(POOL_SIZE))] = input;
    }
    this.accepted++;
  }
}
