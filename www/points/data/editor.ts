/** The points as they stand after changes by hand, and the means to make and undo such changes. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { text } from "../../strings/points";
import { follow, notify } from "../../ui";
import type { LabSettings } from "../settings";
import { type Edits, type HandPoint, LOTS, MAX_ADDED, MAX_CLASSES, MAX_ERASED, NO_EDITS, snap } from "./edits";
import { type Frame, type Place, realValue, rowAt } from "./frame";
import type { Points, Source } from "./source";

export interface EditedPoints extends Points {
  /** Each point's position in the data set; for an added point, −1 less its position among those. */
  origins: Int32Array;
}

const UNDO_DEPTH = 200;

/** `frame` is asked for only if points were added, so that plotting other columns changes no data. */
function applyEdits(source: Source, { added, erased }: Edits, frame: () => Frame, testShare: number): EditedPoints {
  const count = source.targets.length;
  const everyOrigin = new Int32Array(count + added.length).map((_, index) =>
    index < count ? index : count - 1 - index,
  );
  if (added.length + erased.length === 0) return { ...source, origins: everyOrigin };

  const gone = new Set(erased);
  const classes = source.classNames.length;
  const columns = source.encoding.columns.length;
  // A number is given by the point's height, which a map of two columns has no axis for.
  const fits = ({ label }: HandPoint): boolean => (classes > 0 ? label < classes : columns === 1);
  const origins = everyOrigin.filter((origin) => (origin >= 0 ? !gone.has(origin) : fits(added[~origin])));
  const values = new Float64Array(columns * origins.length);
  const [targets, heldOut] = [new Float64Array(origins.length), new Uint8Array(origins.length)];
  origins.forEach((origin, position) => {
    if (origin >= 0) {
      values.set(source.values.subarray(origin * columns, (origin + 1) * columns), position * columns);
      targets[position] = source.targets[origin];
      heldOut[position] = source.heldOut[origin];
    } else {
      const { x, y, label, lot } = added[~origin];
      values.set(rowAt(frame(), [x, y]), position * columns);
      targets[position] = classes > 0 ? label : realValue(frame().units[1], y);
      heldOut[position] = Number(lot < testShare * LOTS);
    }
  });
  return { values, targets, heldOut, origins };
}

export interface Editor {
  points: ReadonlySignal<EditedPoints>;
  canUndo: ReadonlySignal<boolean>;
  /** Whether a place on the map says all there is to say about a point, so that one can be put there. */
  canPlace: ReadonlySignal<boolean>;
  /** Starts a gesture: all changes until the next one are undone together. */
  begin(): void;
  /** A point that `mayTest` is held out as often as any other. The rest always train. */
  add(place: Place, label: number, mayTest?: boolean): void;
  erase(indices: number[]): void;
  /** Returns the point's new position in `points`. */
  move(index: number, place: Place): number;
  undo(): void;
  restore(): void;
}

/** `onEdit` is called after each change that is made here, as opposed to one that arrives by link. */
export function createEditor(
  settings: LabSettings,
  source: ReadonlySignal<Source>,
  frame: ReadonlySignal<Frame>,
  onEdit: (before: Edits) => void,
): Editor {
  const edits = settings.points;
  const points = computed(() => applyEdits(source.value, edits.value, () => frame.value, settings.test.value));
  const earlier = signal<Edits[]>([]);
  let isNewGesture = true;
  let own = edits.peek();
  // Edits that arrive by link, or with another data set, have no past here.
  follow(edits, (now) => now !== own && (earlier.value = []));
  follow(
    () => settings.data.value + settings.table.value,
    () => (earlier.value = []),
  );

  function change(indicesToErase: number[], toAdd: HandPoint[]): boolean {
    const origins = indicesToErase.map((index) => points.value.origins[index]);
    const gone = new Set(origins);
    const added = [...edits.value.added.filter((_, position) => !gone.has(~position)), ...toAdd];
    const erased = edits.value.erased.concat(origins.filter((origin) => origin >= 0));
    if (added.length > MAX_ADDED || erased.length > MAX_ERASED) {
      notify(text.tooManyEdits(MAX_ADDED, MAX_ERASED));
      return false;
    }
    replace({ added, erased });
    return true;
  }

  function set(next: Edits): void {
    const before = edits.value;
    edits.value = own = next;
    onEdit(before);
  }

  function replace(next: Edits): void {
    if (isNewGesture) earlier.value = [...earlier.value.slice(1 - UNDO_DEPTH), edits.value];
    isNewGesture = false;
    set(next);
  }

  function handPoint(place: Place, label: number, lot: number): HandPoint {
    const { extent } = frame.value;
    const [x, y] = place.map((coordinate) => snap(Math.max(-extent, Math.min(extent, coordinate))));
    return { x, y, label, lot };
  }

  return {
    points,
    canUndo: computed(() => earlier.value.length > 0),
    canPlace: computed(() => {
      const { classNames, encoding } = source.value;
      return encoding.columns.length === (classNames.length > 0 ? 2 : 1) && classNames.length <= MAX_CLASSES;
    }),
    begin: () => void (isNewGesture = true),
    add(place, label, mayTest = false) {
      change([], [handPoint(place, label, mayTest ? Math.floor(Math.random() * LOTS) : LOTS - 1)]);
    },
    erase: (indices) => void (indices.length > 0 && change(indices, [])),
    move(index, place) {
      const { targets, heldOut } = points.value;
      if (index >= targets.length) return index;
      const label = source.value.classNames.length > 0 ? targets[index] : 0;
      const moved = change([index], [handPoint(place, label, heldOut[index] ? 0 : LOTS - 1)]);
      return moved ? targets.length - 1 : index;
    },
    undo() {
      if (earlier.value.length > 0) set(earlier.value[earlier.value.length - 1]);
      earlier.value = earlier.value.slice(0, -1);
      isNewGesture = true;
    },
    restore() {
      isNewGesture = true;
      replace(NO_EDITS);
    },
  };
}
