/** The points lab's page. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { linkSettings } from "../shell/settings";
import { text } from "../strings/points";
import { controlText } from "../strings/points-controls";
import { acceptDrops, type Child, follow, h, hideable, keyed, more, segmented, transport } from "../ui";
import { associator } from "./associator/view";
import { createLab, type Lab } from "./lab";
import type { Lane } from "./lane";
import { dataControls, dataPicker, dataSummary, noiseControl } from "./panels/data";
import { exampleMenu } from "./panels/examples";
import { exportMenu } from "./panels/export";
import { fold } from "./panels/fold";
import { inspector } from "./panels/inspector";
import { learnerControls, learnerMenu, rateControl } from "./panels/learners";
import { acceptPastes, tableControls, tableNote, tableTab } from "./panels/table";
import { toolbar } from "./panels/toolbar";
import { createSeedTrials } from "./seeds";
import { SCHEMA, SPEEDS } from "./settings";
import { createTables } from "./table/store";
import { lossChart, scoreChart, scrubber } from "./views/curves";
import type { MapOptions } from "./views/map";
import { laneStats, mapFigure, race } from "./views/result";
import { createToolbox, type Toolbox } from "./views/tools";
import { verdict } from "./views/verdict";
import "./page.css";

/** A link that sets one of these opens More, to show it. */
const FOLDED_KEYS = ["theta", "goodness", "loss", "threshold"] as const;

function moreControls(lab: Lab): HTMLElement {
  const heading = (title: string): HTMLElement => h("h3.eyebrow", title);
  const speeds = SPEEDS.map((value) => ({ value, label: controlText.choices[value] }));
  const element = more([
    heading(controlText.data),
    dataControls(lab),
    heading(controlText.running),
    segmented({ ...controlText.speed, value: lab.settings.speed, options: speeds }),
    scrubber(lab),
    heading(controlText.learning),
    learnerControls(lab),
  ]);
  follow(
    () => FOLDED_KEYS.some((key) => lab.settings[key].value !== SCHEMA[key].initial),
    (isAskedFor) => isAskedFor && element.setAttribute("open", ""),
  );
  return element;
}

function runControls(lab: Lab, middle: HTMLElement): HTMLElement {
  function step(): void {
    const { view } = lab.settings;
    const { top } = middle.getBoundingClientRect();
    // The update is brought into view, but someone who is reading down it stays where they are.
    const isOutOfView = top > innerHeight / 2 || (top < 0 && view.value !== "update");
    view.value = "update";
    lab.step();
    if (isOutOfView) middle.scrollIntoView();
  }
  return h("div.points-run", transport({ running: lab.running, onStep: step, onReset: lab.reset }), rateControl(lab));
}

/** One learner gets a map with its results below it. In a race each has a card. */
function results(lab: Lab, tools: Toolbox): Child {
  const { selection, settings } = lab;
  function optionsFor(lane: Lane): MapOptions {
    const isLookedInto = (): boolean => lab.lane.value === lane && settings.view.value === "network";
    const neuron = computed(() => (isLookedInto() && selection.value?.kind === "neuron" ? selection.value : undefined));
    return { tools, neuron: () => neuron.value };
  }
  return keyed(
    () => lab.lanes.value.length === 1 && lab.lane.value,
    (only) =>
      only
        ? [mapFigure(lab, only, optionsFor(only)), laneStats(lab, only), lossChart(lab, only, 3), verdict(lab, only)]
        : [race(lab, optionsFor), scoreChart(lab, 6)],
  );
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const settings = linkSettings("points", SCHEMA);
  const tables = createTables(settings);
  const lab = createLab(settings, tables);
  const tools = createToolbox(lab);
  follow(shown, (isShown) => isShown || (lab.running.value = false));
  acceptPastes(tables, shown);

  const middle = inspector(lab, createSeedTrials(lab), () => tableTab(lab, tables));
  const hasPairs = (): boolean => settings.pairs.value !== SCHEMA.pairs.initial || !!settings.spare.value;
  const element = h(
    "div.page.points-page",
    h("h1.visually-hidden", text.title),
    h(
      "div",
      { class: () => `points-lab ${lab.lanes.value.length > 1 ? "racing" : "alone"}` },
      h(
        "div.points-bar",
        runControls(lab, middle),
        h("div.points-menus", learnerMenu(lab), exampleMenu(lab), exportMenu(lab)),
      ),
      h(
        "div.points-setup",
        h(
          "div.points-data",
          h("h2", controlText.data),
          dataPicker(lab),
          dataSummary(lab, () => tableNote(tables)),
        ),
        noiseControl(lab),
        tableControls(tables),
        moreControls(lab),
      ),
      middle,
      h("section.points-result", { "aria-label": text.result }, toolbar(lab, tools, shown), results(lab, tools)),
    ),
    hideable(
      "associator",
      text.associator,
      fold(text.associator, hasPairs, () => associator(settings.pairs, settings.spare)),
    ),
  );
  acceptDrops(element, ([file]) => tables.open(file));
  return element;
}
