import { points as words } from "./compiled/points";

export const text = {
  ...words,
  mapSummary: (points: number, classes: string[], score?: string) =>
    classes.length > 0 ? words.classMapSummary(points, classes, score) : words.numberMapSummary(points, score),
  curveName: (isTest: boolean, run: string) => words.curveName(isTest, run || undefined),
  traits: { ...words.traits, neurons: (widths: number[]) => words.traits.neurons(widths, widths.length) },
};
