/** Pairs of patterns, and their form in a link. A pattern is a number whose bit i is set where cell i is +1. */

import type { Field } from "../../shell/fields";

export const LAYOUTS = { row: { columns: 8, cells: 8 }, grid: { columns: 5, cells: 25 } };
export const MOST_PAIRS = 6;

export type Layout = keyof typeof LAYOUTS;
export type Pair = [input: number, target: number];

export interface Pairs {
  layout: Layout;
  pairs: Pair[];
}

const drawn = (picture: string): number =>
  [...picture.replaceAll(" ", "")].reduce((bits, cell, index) => bits | (Number(cell === "#") << index), 0);

export const STARTING_PAIRS: Record<Layout, Pair[]> = {
  row: [
    [drawn("####...."), drawn("##....##")],
    [drawn("#.#.#.#."), drawn("..####..")],
    [drawn("..##..##"), drawn("#..#.##.")],
  ],
  grid: [
    [drawn("##### ..#.. ..#.. ..#.. ..#.."), drawn("..#.. .###. #.#.# ..#.. ..#..")],
    [drawn("#...# .#.#. ..#.. .#.#. #...#"), drawn(".#.#. ##### ##### .###. ..#..")],
    [drawn(".###. #...# #...# #...# .###."), drawn(".#.#. .#.#. ..... #...# .###.")],
  ],
};

export const flipped = (pattern: number, cell: number): number => pattern ^ (1 << cell);
export const isOn = (pattern: number, cell: number): boolean => ((pattern >> cell) & 1) === 1;
export const differences = (a: number, b: number): number => (a ^ b).toString(2).replaceAll("0", "").length;

export const pairsField: Field<Pairs> = {
  initial: { layout: "grid", pairs: STARTING_PAIRS.grid },
  format: ({ layout, pairs }) => [layout, ...pairs.map((pair) => pair.join("-"))].join(","),
  parse(text) {
    if (!/^(row|grid)(,\d+-\d+)+$/.test(text)) return undefined;
    const [layout, ...rest] = text.split(",") as [Layout, ...string[]];
    const pairs = rest.map((pair) => pair.split("-").map(Number) as Pair);
    const fits = pairs.length <= MOST_PAIRS && pairs.flat().every((pattern) => pattern < 2 ** LAYOUTS[layout].cells);
    return fits ? { layout, pairs } : undefined;
  },
};
