import type { Distortion, InkMap, RightOfAll, Why } from "goodness";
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

export const why = {
  ...whyWords,
  sentence: ({ winner, runnerUp, lead, rest }: Why) => whyWords.sentence(winner, runnerUp, lead, lead - rest, rest),
  mapSummary: ({ winner, runnerUp }: Why, { mostFor, mostAgainst }: InkMap) =>
    whyWords.mapSummary(winner, whyWords.places[mostFor], runnerUp, whyWords.places[mostAgainst]),
  share: signed,
};

export const mistakes = {
  ...mistakeWords,
  sentence(model?: string, score?: RightOfAll): string {
    if (model === undefined || !score) return mistakeWords.reading(model);
    return mistakeWords.misreads(model, score.all - score.right, (score.all - score.right) / score.all);
  },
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
