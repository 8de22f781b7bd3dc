import { associator as words } from "./compiled/associator";

export const text = {
  ...words,
  learnt: (mistakes: number[]) => words.learnt(mistakes.length > 12 ? [...mistakes.slice(0, 10), "…", 0] : mistakes),
};
