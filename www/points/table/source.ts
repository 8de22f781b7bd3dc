/** The open table, as the lab needs it. */

import { holdOut, plainEncoding } from "goodness";
import type { Source, TableSource } from "../data/source";
import type { LabSettings } from "../settings";
import type { Tables } from "./store";

export function tableSource(settings: LabSettings, { table }: Tables): TableSource {
  function source(): Source | undefined {
    if (!table.value) return undefined;
    const { values, labels, classNames, columns, choice } = table.value;
    const encoding = plainEncoding([columns[choice.x].name, columns[choice.y].name]);
    encoding.target.name = columns[choice.label].name;
    encoding.columns.forEach((column, axis) => {
      const own = values.filter((_, index) => index % 2 === axis);
      const [low, high] = [own.reduce((a, b) => Math.min(a, b)), own.reduce((a, b) => Math.max(a, b))];
      const centre = low / 2 + high / 2;
      column.coding = { number: { centre, scale: high / 2 - low / 2 || Math.abs(high) || 1, fill: centre } };
    });
    const heldOut = holdOut(labels, settings.test.value, settings.sample.value);
    return { encoding, values: Float64Array.from(values), targets: Float64Array.from(labels), heldOut, classNames };
  }
  return { source, axes: () => [0, 1] };
}
