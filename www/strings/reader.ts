import { list } from "../ui/format";
import { reader as words } from "./compiled/reader";

export const reader = {
  ...words,
  spoken: (whole: string, verdict: string) =>
    words.spoken(whole.replaceAll("?", ` ${words.unknownMark} `).trim(), verdict),
  barsLabel: (scores: string[]) => list(scores.map((score, digit) => `${digit}: ${score}`)) || words.noScores,
};
