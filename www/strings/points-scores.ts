import { seedText as words } from "./compiled/seedText";

export { goodnessText } from "./compiled/goodnessText";
export { scoreText } from "./compiled/scoreText";

export const seedText = {
  ...words,
  spreadCaption: (first: number, seeds: number) => words.spreadCaption(first, first + seeds - 1),
};
