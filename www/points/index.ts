/** The points lab's page. */

import { type ReadonlySignal, signal } from "@preact/signals-core";
import { hideable, linkSettings } from "../shell/settings";
import { text } from "../strings/points";
import { controlText } from "../strings/points-controls";
import { acceptDrops, button, follow, h, more, select, transport, withShortcut } from "../ui";
import { associator } from "./associator/view";
import { EXAMPLES } from "./examples";
import { createLab, type Lab } from "./lab";
import { dataControls, dataPicker, dataSummary } from "./panels/data";
import { inspector, type TabName } from "./panels/inspector";
import { learnerControls, learnerPicker, outputsControl } from "./panels/learners";
import { acceptPastes, tableControls } from "./panels/table";
import { toolbar } from "./panels/toolbar";
import { assign, defaults, undoably } from "./replace";
import { createSeedTrials } from "./seeds";
import { type LabValues, SCHEMA, SPEEDS } from "./settings";
import { createTables } from "./table/store";
import { twoWay } from "./two-way";
import { scrubber } from "./views/curves";
import { choices, keyed } from "./views/parts";
import { mapFigure, race } from "./views/race";
import { createToolbox } from "./views/tools";
import "./page.css";

function examples({ settings }: Lab): HTMLElement {
  type Name = keyof typeof EXAMPLES | "own";
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  const kept = (): Partial<LabValues> => ({
    table: settings.table.value,
    columns: settings.columns.value,
    speed: settings.speed.value,
    pairs: settings.pairs.value,
  });
  const valuesOf = (name: keyof typeof EXAMPLES): LabValues => ({ ...defaults(), ...kept(), ...EXAMPLES[name] });
  const isPresent = (name: keyof typeof EXAMPLES): boolean =>
    Object.entries(valuesOf(name)).every(
      ([key, value]) => JSON.stringify(settings[key as keyof LabValues].value) === JSON.stringify(value),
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

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const settings = linkSettings("points", SCHEMA);
  const tables = createTables(settings, (change) => undoably(settings, change));
  const lab = createLab(settings, () => tables.table.value);
  const seeds = createSeedTrials(lab);
  const tab = signal<TabName>("curves");
  const tools = createToolbox(
    lab,
    () => tab.value === "microscope",
    () => (tab.value = "microscope"),
  );
  const showing = (name: TabName, action: () => void) => (): void => {
    tab.value = name;
    action();
  };
  follow(shown, (isShown) => isShown || (lab.running.value = false));
  acceptPastes(tables, shown);

  const speeds = SPEEDS.map((value) => ({ value, label: controlText.choices[value] }));
  const controls = transport(
    { running: lab.running, onStep: showing("update", lab.step), onReset: lab.reset },
    withShortcut("M", button({ label: text.nextMistake, onClick: showing("update", lab.nextMistake) })),
    hideable("seeds", text.tenSeeds, button({ label: text.tenSeeds, onClick: showing("seeds", seeds.start) })),
    hideable(
      "speed",
      controlText.speed,
      h(
        "div",
        { class: "row points-speed" },
        h("span", { class: "muted" }, controlText.speed),
        choices(controlText.speed, settings.speed, speeds),
      ),
    ),
    scrubber(lab),
  );
  const setup = h(
    "section",
    { class: "points-setup", "aria-label": text.setup },
    h("div", {}, dataPicker(lab), dataSummary(lab, tables)),
    tableControls(lab, tables),
    learnerPicker(lab),
    outputsControl(lab),
    examples(lab),
    more([
      h("h2", { class: "eyebrow" }, controlText.data),
      dataControls(lab),
      h("h2", { class: "eyebrow" }, controlText.learning),
      learnerControls(lab),
    ]),
  );
  const element = h(
    "div",
    { class: "page points-page" },
    h("h1", { class: "visually-hidden" }, text.title),
    h(
      "div",
      { class: () => `points-lab ${lab.lanes.value.length > 1 ? "racing" : "alone"}` },
      controls,
      h(
        "div",
        { class: "points-stage" },
        keyed(
          () => lab.lanes.value.length === 1 && lab.lane.value,
          (only) => (only ? mapFigure(lab, only, { tools }) : race(lab, { tools })),
        ),
        toolbar(lab, tools, shown),
      ),
      setup,
      inspector(lab, seeds, tab),
    ),
    hideable("associator", text.associator, associator(settings.pairs)),
  );
  acceptDrops(element, ([file]) => tables.open(file));
  return element;
}
