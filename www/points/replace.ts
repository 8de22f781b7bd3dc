/** Replacing many settings at once, without losing what was made by hand. */

import { batch, type Signal } from "@preact/signals-core";
import { valuesOf } from "../shell/settings";
import { text } from "../strings/points";
import { notifyUndo, untilChanged } from "../ui";
import { NO_EDITS } from "./data/edits";
import { type LabSettings, type LabValues, SCHEMA } from "./settings";

const KEYS = Object.keys(SCHEMA) as (keyof LabValues)[];

/** Sets several settings at once. */
export function assign(settings: LabSettings, values: Partial<LabValues>): void {
  batch(() => {
    for (const key of KEYS) if (key in values) (settings[key] as Signal<unknown>).value = values[key];
  });
}

export function defaults(): LabValues {
  return Object.fromEntries(KEYS.map((key) => [key, SCHEMA[key].initial])) as LabValues;
}

/**
 * Makes a change to the settings. If that drops points or weights that were set by hand, it offers the way back, until
 * there is newer work that going back would destroy.
 */
export function undoably(settings: LabSettings, change: () => void): void {
  const before = valuesOf<typeof SCHEMA>(settings);
  batch(change);
  const changed = KEYS.filter((key) => settings[key].value !== before[key]);
  const hasDroppedPoints = changed.includes("points") && before.points.added.length + before.points.erased.length > 0;
  if (!hasDroppedPoints && !(changed.includes("weights") && before.weights.length > 0)) return;
  const { data, table, points, weights } = settings;
  const handWork = (): string =>
    [data.value, table.value, SCHEMA.points.format(points.value), SCHEMA.weights.format(weights.value)].join();
  notifyUndo(
    hasDroppedPoints ? text.editsDropped : text.weightsDropped,
    () => assign(settings, Object.fromEntries(changed.map((key) => [key, before[key]]))),
    untilChanged(handWork),
  );
}

/** Goes to other data, and drops all that belonged to the last. */
export function chooseData(settings: LabSettings, values: Partial<LabValues>): void {
  const fresh = { count: undefined, noise: undefined, preset: undefined, points: NO_EDITS };
  undoably(settings, () => assign(settings, { ...fresh, ...values }));
}
