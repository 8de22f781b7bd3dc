/** Teaching pairs to the library's associator. It is small enough to run on the page's own thread. */

import { Associator } from "goodness";
import { flipped, isOn, LAYOUTS, type Pair, type Pairs } from "./patterns";

const MOST_PASSES = 200;

export interface Memory {
  /** The wrong outputs in each pass. The last is 0 if the pairs were learnt. */
  mistakes: number[];
  /** Whether the noisy copies could not all be learnt, so that it went on with the pairs alone. */
  hasNoiseClashed: boolean;
  weights: Float32Array;
  recall(input: number): number;
  free(): void;
}

export function teach({ layout, pairs }: Pairs, withNoise: boolean): Memory {
  const { cells } = LAYOUTS[layout];
  const everyCell = Array.from({ length: cells }, (_, cell) => cell);
  const signs = (patterns: number[]): Float32Array =>
    Float32Array.from(patterns.flatMap((pattern) => everyCell.map((cell) => (isOn(pattern, cell) ? 1 : -1))));
  const noisy = everyCell.flatMap((cell) => pairs.map(([input, target]): Pair => [flipped(input, cell), target]));

  const associator = new Associator({ inputs: cells, outputs: cells });
  function practise(shown: Pair[]): number[] {
    const [inputs, targets] = [0, 1].map((side) => signs(shown.map((pair) => pair[side])));
    const mistakes: number[] = [];
    while (mistakes.at(-1) !== 0 && mistakes.length < MOST_PASSES) mistakes.push(associator.train(inputs, targets));
    return mistakes;
  }
  const mistakes = practise(withNoise ? [...pairs, ...noisy] : pairs);
  const hasNoiseClashed = withNoise && mistakes.at(-1) !== 0;
  return {
    mistakes: hasNoiseClashed ? practise(pairs) : mistakes,
    hasNoiseClashed,
    weights: associator.weights(),
    recall: (input) => associator.recall(signs([input])).reduce((bits, sign, cell) => bits | (+(sign > 0) << cell), 0),
    free: () => associator.free(),
  };
}
