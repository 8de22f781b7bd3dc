import type { RightOfAll } from "goodness";
import { drawings as words } from "./compiled/drawings";

export const drawings = {
  ...words,
  drawnBy: (writer: string) => writer && words.drawnBy(writer),
  score: ({ right, all }: RightOfAll) => words.score(right, all, right / all),
  share: (score?: RightOfAll) => (score?.all ? words.share(score.right, score.all, score.right / score.all) : "–"),
  person: (writer: string) => writer || words.noNickname,
  writerFrom: (file: string) => [...file.replace(/(\.jsonl)?(\.txt)?$/i, "")].slice(0, 40).join("").trim(),
};
