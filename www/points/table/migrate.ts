/** In version 1 of a table's link, which has `columns` and no `kinds`, erased points count only the rows with no gap. */

import type { Samples } from "goodness";
import type { Edits } from "../data/edits";

/** The same edits, counting every row. */
export function countingGaps({ added, erased }: Edits, { values, targets, columns }: Samples): Edits {
  const hasGap = (row: number): boolean =>
    values.subarray(row * columns.length, (row + 1) * columns.length).some(Number.isNaN);
  const whole = [...targets.keys()].filter((row) => !hasGap(row));
  return { added, erased: erased.flatMap((position) => whole[position] ?? []) };
}
