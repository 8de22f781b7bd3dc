/** The tables that come with the page, by their keys in a link. Each is fetched when it is first opened. */

export const BUILT_IN = {
  penguins: () => import("@observablehq/sample-datasets/penguins.csv?raw"),
  survey: () => import("./survey.csv?raw"),
};

export type BuiltInKey = keyof typeof BUILT_IN;

export const isBuiltIn = (key: string): key is BuiltInKey => Object.hasOwn(BUILT_IN, key);
