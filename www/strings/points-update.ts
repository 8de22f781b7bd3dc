import type { Activation } from "goodness";
import { updateText as words } from "./compiled/updateText";

export const updateText = {
  ...words,
  gradientLegend: words.gradientLegend as Record<string, string>,
  activated: (activation: Activation, y: string) =>
    activation === "linear" ? `y = z = ${y}` : `y = ${words.functions[activation]}(z) = ${y}`,
  columns(rate: string, passes: number): string[] {
    const { from, x, weight, gradient, step, newWeight } = words.columns;
    return [from, x(passes), weight, gradient, step(rate), newWeight];
  },
};
