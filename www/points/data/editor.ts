/** The points as they stand after changes by hand, and the means to make and undo such changes. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { text } from "../../strings/points";
import { follow, notify } from "../../ui";
import type { LabSettings } from "../settings";
import { type Edits, type HandPoint, LOTS, MAX_ADDED, MAX_ERASED, NO_EDITS, snap } from "./edits";
import type { Points, Source } from "./source";

export type Place = [x: number, y: number];

export interface EditedPoints extends Points {
  /** Each point's position in the data set; for an added point, −1 less its position among those. */
  origins: Int32Array;
}

const UNDO_DEPTH = 200;

function applyEdits(source: Source, { added, erased }: Edits, testShare: number): EditedPoints {
  const gone = new Set(erased);
  const origins = new Int32Array(source.labels.length + added.length)
    .map((_, index) => (index < source.labels.length ? index : source.labels.length - 1 - index))
    .filter((origin) => (origin >= 0 ? !gone.has(origin) : added[~origin].label < source.classNames.length));
  const coordinates = new Float32Array(2 * origins.length);
  const [labels, heldOut] = [new Uint8Array(origins.length), new Uint8Array(origins.length)];
  origins.forEach((origin, index) => {
    const hand = origin < 0 ? added[~origin] : undefined;
    coordinates[2 * index] = hand?.x ?? source.coordinates[2 * origin];
    coordinates[2 * index + 1] = hand?.y ?? source.coordinates[2 * origin + 1];
    labels[index] = hand?.label ?? source.labels[origin];
    heldOut[index] = hand ? Number(hand.lot < testShare * LOTS) : source.heldOut[origin];
  });
  return { coordinates, labels, heldOut, origins };
}

export function placeOf({ coordinates }: Points, index: number): Place {
  return [coordinates[2 * index], coordinates[2 * index + 1]];
}

/** The positions of the points within `radius` of a place, nearest first. */
export function pointsNear({ coordinates, labels }: Points, [x, y]: Place, radius: number): number[] {
  const squared = (index: number): number => (coordinates[2 * index] - x) ** 2 + (coordinates[2 * index + 1] - y) ** 2;
  const found: number[] = [];
  for (let index = 0; index < labels.length; index++) if (squared(index) <= radius ** 2) found.push(index);
  return found.sort((a, b) => squared(a) - squared(b));
}

export interface Editor {
  points: ReadonlySignal<EditedPoints>;
  canUndo: ReadonlySignal<boolean>;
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

export function createEditor(settings: LabSettings, source: ReadonlySignal<Source>): Editor {
  const edits = settings.points;
  const points = computed(() => applyEdits(source.value, edits.value, settings.test.value));
  const earlier = signal<Edits[]>([]);
  let isNewGesture = true;
  let own = edits.peek();
  // Edits that arrive by link, or with another data set, have no past here.
  follow(edits, (now) => now !== own && (earlier.value = []));
  follow(
    computed(() => settings.data.value + settings.table.value),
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

  function replace(next: Edits): void {
    if (isNewGesture) earlier.value = [...earlier.value.slice(1 - UNDO_DEPTH), edits.value];
    isNewGesture = false;
    edits.value = own = next;
  }

  function handPoint(place: Place, label: number, lot: number): HandPoint {
    const { extent } = source.value;
    const [x, y] = place.map((coordinate) => snap(Math.max(-extent, Math.min(extent, coordinate))));
    return { x, y, label, lot };
  }

  return {
    points,
    canUndo: computed(() => earlier.value.length > 0),
    begin: () => void (isNewGesture = true),
    add(place, label, mayTest = false) {
      change([], [handPoint(place, label, mayTest ? Math.floor(Math.random() * LOTS) : LOTS - 1)]);
    },
    erase: (indices) => void (indices.length > 0 && change(indices, [])),
    move(index, place) {
      const { labels, heldOut } = points.value;
      if (index >= labels.length) return index;
      const moved = change([index], [handPoint(place, labels[index], heldOut[index] ? 0 : LOTS - 1)]);
      return moved ? labels.length - 1 : index;
    },
    undo() {
      edits.value = own = earlier.value.at(-1) ?? edits.value;
      earlier.value = earlier.value.slice(0, -1);
      isNewGesture = true;
    },
    restore() {
      isNewGesture = true;
      replace(NO_EDITS);
    },
  };
}
