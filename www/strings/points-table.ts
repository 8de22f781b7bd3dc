import { tableText as words } from "./compiled/tableText";

export const tableText = {
  ...words,
  showing: (shown: number, all: number) => words.showing(shown, all, shown < all),
  range: (low: string, high: string) => (low === high ? low : words.range(low, high)),
};
