/** Making and undoing changes by hand. Each set of painted points is kept as an item in Saved, as it is painted. */

import { computed, signal } from "@preact/signals-core";
import { changeEdits, type HandPoint, readEdits } from "goodness";
import { itemsOf, listed, readItem, WorkingCopy } from "../../saved/store";
import { formatQuery } from "../../shell/fields";
import { controlText, text } from "../../strings/points";
import { follow, notify, type Place } from "../../ui";
import { labValues, SCHEMA } from "../settings";
import type { LabData } from "./data";
import { paintedKind } from "./kind";

const UNDO_DEPTH = 200;
/** An item lists no more rows than this. Its link still gives all of them. */
const MOST_ROWS = 5000;

/** The item that holds just these edits, to go on with after a reload. With none, the next save makes a new item. */
async function copyOf(edits: string): Promise<WorkingCopy> {
  await listed;
  for (const { id } of edits ? itemsOf(paintedKind) : []) {
    const entry = await readItem(paintedKind, id);
    if (entry && new URLSearchParams(entry.content.query).get("points") === edits) return new WorkingCopy(entry.item);
  }
  return new WorkingCopy();
}

export class Editor {
  private readonly earlier = signal<string[]>([]);
  readonly canUndo = computed(() => this.earlier.value.length > 0);
  private isNewGesture = true;
  /** The edits that were last made here, as opposed to those that arrive by link. */
  private own?: string;
  private kept?: { edits: string; copy: Promise<WorkingCopy> };

  constructor(private readonly data: LabData) {
    const { points, data: name, table } = data.settings;
    // Edits that arrive by link, or with another data set, have no past here.
    const forget = (): void => void (this.earlier.value = []);
    follow(points, (edits) => edits !== this.own && forget());
    follow(() => name.value + table.value, forget);
  }

  /** Starts a gesture: all changes until the next one are undone together. */
  begin(): void {
    this.isNewGesture = true;
  }

  /** A point that `mayTest` is held out as often as any other. The rest always train. */
  add(place: Place, label: number, mayTest = false): void {
    this.change([], { place: this.data.inside(place), label, lot: mayTest ? Math.random() : 1 });
  }

  erase(positions: number[]): void {
    if (positions.length > 0) this.change(positions);
  }

  /** Returns the point's new position. */
  move(position: number, place: Place): number {
    const { targets, heldOut } = this.data.points.value;
    const point = { place, label: this.data.hasNumbers.value ? 0 : targets[position], lot: heldOut[position] ? 0 : 1 };
    return position < targets.length && this.change([position], point) ? targets.length - 1 : position;
  }

  readonly undo = (): void => {
    const last = this.earlier.value.at(-1);
    if (last !== undefined) this.set(last);
    this.earlier.value = this.earlier.value.slice(0, -1);
    this.begin();
  };

  readonly restore = (): void => {
    this.begin();
    this.replace("");
  };

  private change(erased: number[], added?: HandPoint): boolean {
    const [edits, { origins }] = [this.data.settings.points.value, this.data.points.value];
    const gone = Int32Array.from(erased, (position) => origins?.[position] ?? position);
    const next = changeEdits(edits, gone, added);
    if (next === undefined) notify(text.tooManyEdits(...readEdits(edits).limits));
    else this.replace(next);
    return next !== undefined;
  }

  private replace(edits: string): void {
    if (this.isNewGesture)
      this.earlier.value = [...this.earlier.value, this.data.settings.points.value].slice(-UNDO_DEPTH);
    this.isNewGesture = false;
    this.set(edits);
  }

  private set(edits: string): void {
    const { settings, recipe, isEmptySet } = this.data;
    const { points: before, data, table, columns, kinds, read } = labValues(settings);
    settings.points.value = this.own = edits;
    // A clean sheet starts a new item, and leaves the last as it was.
    if (!edits) return;
    this.kept = { edits, copy: this.kept?.edits === before ? this.kept.copy : copyOf(before) };
    const { added, erased } = readEdits(edits);
    const query = formatQuery(SCHEMA, { ...recipe.value, table, columns, kinds, read, points: edits });
    const name = text.paintedName(isEmptySet.value ? undefined : controlText.shapes[data]);
    const content = { query, rows: this.data.rows(MOST_ROWS) };
    void this.kept.copy.then((copy) =>
      copy.save({ kind: paintedKind, name, about: text.paintedAbout(added, erased), content }),
    );
  }
}
