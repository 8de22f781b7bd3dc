import { batch, type Signal } from "@preact/signals-core";
import { valuesOf } from "../shell/settings";
import { text } from "../strings/points";
import { notifyUndo, untilChanged } from "../ui";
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

/** Makes a change to the settings. If that drops points that were placed by hand, it offers the way back. */
export function undoably(settings: LabSettings, change: () => void): void {
  const before = valuesOf<typeof SCHEMA>(settings);
  batch(change);
  const { added, erased } = before.points;
  if (settings.points.value !== before.points && added.length + erased.length > 0) {
    notifyUndo(text.editsDropped, () => assign(settings, before), untilChanged(settings.points));
  }
}
