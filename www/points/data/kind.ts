import { fileName, type Kind } from "../../saved/item";
import { points as text } from "../../strings/compiled/points";
import { csvOf, type Table } from "../../ui/download";

/** Points that were placed or erased by hand. */
export interface PaintedPoints {
  /** The part of the lab's link that gives the data. */
  query: string;
  /** The points that result, header first. */
  rows: Table;
}

export const paintedKind: Kind<PaintedPoints> = {
  name: "points",
  label: text.paintedKind,
  link: (_, { query }) => `#/points?${query}`,
  toFile: ({ rows }, item) => new File([csvOf(rows)], fileName(item, "csv"), { type: "text/csv" }),
};
