import type { Distortion, Explanation } from "goodness";
import { count, significant } from "../ui/format";
import { boards as boardWords } from "./compiled/boards";
import { breaking as breakWords } from "./compiled/breaking";
import { experiments as experimentWords } from "./compiled/experiments";
import { mistakes as mistakeWords } from "./compiled/mistakes";
import { teaching as teachWords } from "./compiled/teaching";
import { why as whyWords } from "./compiled/why";
import { signed } from "./formats";

export { analogue } from "./compiled/analogue";
export { files } from "./compiled/files";

/** Where in the image an input lies: a pixel, or a place in one of the 7 × 7 edge maps. */
function place(values: number[], value: number): string {
  const side = values.length === 784 ? 28 : 7;
  const input = values.indexOf(value) % side ** 2;
  const third = (at: number): number => Math.floor((3 * at) / side);
  return whyWords.places[3 * third(input / side) + third(input % side)];
}

export const why = {
  ...whyWords,
  sentence: (winner: string, runnerUp: string, { lead, rest }: Explanation) =>
    whyWords.sentence(winner, runnerUp, lead, lead - rest, rest),
  mapSummary: (winner: string, runnerUp: string, values: number[]) =>
    whyWords.mapSummary(winner, place(values, Math.max(...values)), runnerUp, place(values, Math.min(...values))),
  weightsOf: (neuron?: number) => whyWords.weightsOf(neuron === undefined ? undefined : neuron + 1),
  number: (neuron: number) => whyWords.number(neuron + 1),
  share: (share?: number) => (share === undefined ? "" : signed(share)),
};

export const mistakes = {
  ...mistakeWords,
  sentence: (model?: string, error?: number) =>
    model === undefined || error === undefined
      ? mistakeWords.reading(model)
      : mistakeWords.misreads(model, error * 10_000, error),
  caption: (row: number, truth?: number) => mistakeWords.caption(row + 1, truth),
};

export const breaking = {
  ...breakWords,
  fixedFrom(model: string, distortion: Distortion): string {
    const amounts = Object.entries(breakWords.amounts).flatMap(([name, inWords]) => {
      const amount = distortion[name as keyof typeof breakWords.amounts];
      return amount ? inWords(amount) : [];
    });
    return breakWords.fixedFrom(model, amounts);
  },
};

export const teaching = {
  ...teachWords,
  /** Each of `refused` is a file's name and the cause. */
  merged(files: number, added: number, refused: string[]): string {
    const read = files - refused.length;
    return [...(read > 0 ? [teachWords.merged(read, files, read < files, added)] : []), ...refused].join("\n");
  },
  marksCaption: (base: string, model?: string, leftOut = 0) => teachWords.marksCaption(base, model, leftOut),
};

export const experiments = {
  ...experimentWords,
  last: (point?: { size: number; train: number; test: number }) =>
    point ? experimentWords.last(point.size, point.train, point.test) : "",
};

const kilobytes = (bytes: number): string => (bytes < 10_240 ? significant(bytes / 1024, 2) : count(bytes / 1024));

export const boards = {
  ...boardWords,
  size: (flash: number, ram: number) => boardWords.size(kilobytes(flash), kilobytes(ram)),
};
