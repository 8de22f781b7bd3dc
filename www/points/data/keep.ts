/** Keeps each set of painted points as an item in Saved, as it is painted. */

import { itemsOf, listed, readItem, WorkingCopy } from "../../saved/store";
import { formatQuery } from "../../shell/fields";
import { valuesOf } from "../../shell/settings";
import { text } from "../../strings/points";
import { controlText } from "../../strings/points-controls";
import type { Lab } from "../lab";
import { type LabValues, SCHEMA } from "../settings";
import type { Edits } from "./edits";
import { paintedKind } from "./kind";
import { pointsTable } from "./rows";

const DATA_KEYS = ["data", "count", "classes", "noise", "turns", "test", "sample", "table", "columns", "kinds", "read"];
/** An item lists no more rows than this. Its link still gives all of them. */
const MOST_ROWS = 5000;

const isEmpty = ({ added, erased }: Edits): boolean => added.length + erased.length === 0;
const pointsIn = (query: string): string | null => new URLSearchParams(query).get("points");

/** The item that holds just these edits, to go on with after a reload. With none, the next save makes a new item. */
async function copyOf(edits: Edits): Promise<WorkingCopy> {
  await listed;
  for (const { id } of isEmpty(edits) ? [] : itemsOf(paintedKind)) {
    const entry = await readItem(paintedKind, id);
    if (entry && pointsIn(entry.content.query) === SCHEMA.points.format(edits)) return new WorkingCopy(entry.item);
  }
  return new WorkingCopy();
}

/** Returns what to call after each change by hand. */
export function keepPainted(lab: Lab): (before: Edits) => void {
  let last: { edits: Edits; copy: Promise<WorkingCopy> } | undefined;
  return (before) => {
    const values = valuesOf<typeof SCHEMA>(lab.settings);
    // A clean sheet starts a new item, and leaves the last as it was.
    if (isEmpty(values.points)) return;
    last = { edits: values.points, copy: last?.edits === before ? last.copy : copyOf(before) };
    const entries = Object.entries(values).filter(([key]) => DATA_KEYS.includes(key));
    const ofData: Partial<LabValues> = { ...Object.fromEntries(entries), points: values.points };
    const work = {
      kind: paintedKind,
      name: text.paintedName(lab.isEmptySet.value ? undefined : controlText.shapes[values.data]),
      about: text.paintedAbout(values.points.added.length, values.points.erased.length),
      content: { query: formatQuery(SCHEMA, ofData), rows: pointsTable(lab, MOST_ROWS) },
    };
    void last.copy.then((copy) => copy.save(work));
  };
}
