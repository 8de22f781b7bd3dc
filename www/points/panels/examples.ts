import { controlText } from "../../strings/points-controls";
import { select, twoWay } from "../../ui";
import { EXAMPLES } from "../examples";
import type { Lab } from "../lab";
import { assign, defaults, undoably } from "../replace";
import type { LabValues } from "../settings";

/** A menu of set-ups. It names the present one, if that is among them. */
export function exampleMenu({ settings }: Lab): HTMLElement {
  type Name = keyof typeof EXAMPLES | "own";
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  const kept = (): Partial<LabValues> => ({
    table: settings.table.value,
    columns: settings.columns.value,
    speed: settings.speed.value,
    pairs: settings.pairs.value,
    spare: settings.spare.value,
  });
  const valuesOf = (name: keyof typeof EXAMPLES): LabValues => ({ ...defaults(), ...kept(), ...EXAMPLES[name] });
  const isPresent = (name: keyof typeof EXAMPLES): boolean =>
    Object.entries(valuesOf(name)).every(
      ([key, value]) =>
        key === "view" || JSON.stringify(settings[key as keyof LabValues].value) === JSON.stringify(value),
    );
  return select<Name>({
    ...controlText.examples,
    key: "examples",
    options: (["own", ...names] as const).map((value) => ({ value, label: controlText.exampleNames[value] })),
    value: twoWay<Name>(
      () => names.find(isPresent) ?? "own",
      (name) => name !== "own" && undoably(settings, () => assign(settings, valuesOf(name))),
    ),
  });
}
