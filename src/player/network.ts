/** A network with one hidden layer. */
export interface Network {
  /** For each hidden unit, a weight for each input, and then its bias. */
  readonly hidden: Float64Array;
  /** A weight for each hidden unit, and then the bias. */
  readonly output: Float64Array;
}

/**
 * A chance, from 0 to 1.
 *
 * @param sums Receives what each hidden unit adds up, which fitting needs.
 */
export function predict(
  { hidden, output }: Network,
  inputs: readonly number[],
  sums?: Float64Array,
): number {
  const units = output.length - 1;
  let total = output[units]!;
  for (let unit = 0, at = 0; unit < units; unit++) {
    let sum = 0;
    for (let input = 0; input < inputs.length; input++) sum += hidden[at++]! * inputs[input]!;
    sum += hidden[at++]!;
    if (sums) sums[unit] = sum;
    total += output[unit]! * ramp(sum);
  }
  return 1 / (1 + Math.exp(-total));
}

/** Like `max(x, 0)`, without the corner that would set near-equal positions apart. */
export function ramp(x: number): number {
  return (x + Math.sqrt(x * x + 1)) / 2;
}
