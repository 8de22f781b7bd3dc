/** The points lab's page. */

import { type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { linkSettings } from "../shell/settings";
import { text } from "../strings/points";
import { controlText } from "../strings/points-controls";
import {
  acceptDrops,
  button,
  type Child,
  choices,
  follow,
  h,
  hideable,
  keyed,
  more,
  transport,
  withShortcut,
} from "../ui";
import { associator } from "./associator/view";
import { createLab, type Lab } from "./lab";
import type { Lane } from "./lane";
import { dataControls, dataPicker, dataSummary } from "./panels/data";
import { exampleMenu } from "./panels/examples";
import { inspector, type TabName } from "./panels/inspector";
import { learnerControls, learnerPicker, outputsControl } from "./panels/learners";
import { acceptPastes, tableControls } from "./panels/table";
import { toolbar } from "./panels/toolbar";
import { undoably } from "./replace";
import { createSeedTrials } from "./seeds";
import { SCHEMA, SPEEDS } from "./settings";
import { createTables, type Tables } from "./table/store";
import { scrubber } from "./views/curves";
import { laneStats, mapFigure, race, verdict } from "./views/race";
import { createToolbox } from "./views/tools";
import "./page.css";

function setupPanel(lab: Lab, tables: Tables): HTMLElement {
  const heading = (title: string): HTMLElement => h("h2", { class: "eyebrow" }, title);
  return h(
    "div",
    { class: "points-setup" },
    h("div", { class: "points-data" }, dataPicker(lab), dataSummary(lab, tables)),
    tableControls(lab, tables),
    learnerPicker(lab),
    outputsControl(lab),
    exampleMenu(lab),
    more([heading(controlText.data), dataControls(lab), heading(controlText.learning), learnerControls(lab)]),
  );
}

function runControls(lab: Lab, tab: Signal<TabName>, runSeeds: () => void): HTMLElement {
  const showing = (name: TabName, action: () => void) => (): void => {
    tab.value = name;
    action();
  };
  const speeds = SPEEDS.map((value) => ({ value, label: controlText.choices[value] }));
  const speed = h(
    "div",
    { class: "row" },
    h("span", { class: "points-pace-label" }, controlText.speed, h("span", { class: "hint" }, controlText.speedHint)),
    choices(controlText.speed, lab.settings.speed, speeds),
  );
  return h(
    "div",
    { class: "points-run" },
    transport({ running: lab.running, onStep: showing("update", lab.step), onReset: lab.reset }),
    h(
      "div",
      { class: "points-pace" },
      withShortcut("M", button({ label: text.nextMistake, onClick: showing("update", lab.nextMistake) })),
      hideable("seeds", text.tenSeeds, button({ label: text.tenSeeds, onClick: showing("seeds", runSeeds) })),
      hideable("speed", controlText.speed, speed),
      scrubber(lab),
    ),
  );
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
  follow(shown, (isShown) => isShown || (lab.running.value = false));
  acceptPastes(tables, shown);

  const panels = inspector(lab, seeds, tab);
  const runSeeds = (): void => {
    seeds.start();
    panels.scrollIntoView({ block: "nearest" });
  };
  // One learner gets a large map, with its results beside it. In a race each has a card.
  const ifAlone = (view: (lane: Lane) => Child, otherwise?: () => Child): Child =>
    keyed(
      () => lab.lanes.value.length === 1 && lab.lane.value,
      (only) => (only ? view(only) : otherwise?.()),
    );
  const element = h(
    "div",
    { class: "page points-page" },
    h("h1", { class: "visually-hidden" }, text.title),
    h(
      "div",
      { class: () => `points-lab ${lab.lanes.value.length > 1 ? "racing" : "alone"}` },
      setupPanel(lab, tables),
      runControls(lab, tab, runSeeds),
      h(
        "div",
        { class: "points-stage" },
        ifAlone(
          (lane) => mapFigure(lab, lane, { tools }),
          () => race(lab, { tools }),
        ),
        toolbar(lab, tools, shown),
      ),
      ifAlone((lane) => h("div", { class: "points-lane points-result" }, laneStats(lane), verdict(lane))),
      panels,
    ),
    hideable("associator", text.associator, associator(settings.pairs)),
  );
  acceptDrops(element, ([file]) => tables.open(file));
  return element;
}
