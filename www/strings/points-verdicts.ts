import { verdicts as words } from "./compiled/verdicts";

export const verdicts = {
  ...words,
  changes: { ...words.changes, hidden: (widths: number[]) => words.changes.hidden(widths, widths.length) },
};
