/** The points lab's page. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { linkSettings } from "../shell/settings";
import { text } from "../strings/points";
import { controlText } from "../strings/points-controls";
import { wordsFor } from "../strings/points-learners";
import { acceptDrops, type Child, follow, h, hideable, keyed, more, segmented, transport } from "../ui";
import { associator } from "./associator/view";
import { dataControls, dataPicker, dataSummary, noiseControl } from "./data/controls";
import { exportMenu } from "./export";
import { inspector } from "./inspector";
import { Lab } from "./lab";
import type { Lane } from "./lane";
import { labelled, learnerControls, learnerMenu, rateControl } from "./learning/controls";
import { lossChart, scoreChart, scrubber } from "./learning/curves";
import { exampleMenu } from "./learning/examples";
import { laneStats, mapFigure, verdict } from "./map/result";
import { Toolbox } from "./map/tools";
import { fold } from "./parts";
import { SCHEMA, SPEEDS } from "./settings";
import { acceptPastes, tableControls } from "./table/files";
import "./page.css";

/** A link that sets one of these opens More, to show it. */
const FOLDED_KEYS = ["theta", "goodness", "loss", "threshold"] as const;

function moreControls(lab: Lab): HTMLElement {
  const { settings } = lab;
  const speed = segmented({ ...controlText.speed, value: settings.speed, options: labelled(SPEEDS) });
  const element = more([
    [h("h3.eyebrow", controlText.data), dataControls(settings)],
    [h("h3.eyebrow", controlText.running), speed, scrubber(lab)],
    [h("h3.eyebrow", controlText.learning), learnerControls(lab)],
  ]);
  const changed = (): string => FOLDED_KEYS.filter((key) => settings[key].value !== SCHEMA[key].initial).join();
  follow(changed, (keys) => keys && element.setAttribute("open", ""));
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
function results(lab: Lab): HTMLElement {
  const { selection, settings } = lab;
  const tools = new Toolbox(lab);
  function scoredMap(lane: Lane): Child {
    const isLookedInto = (): boolean => lab.lane.value === lane && settings.view.value === "network";
    const neuron = computed(() => (isLookedInto() && selection.value?.kind === "neuron" ? selection.value : undefined));
    return [mapFigure(lane, wordsFor(lane.name).name, tools, () => neuron.value), laneStats(lane)];
  }
  const card = (lane: Lane): Child =>
    h("div.stack.points-lane", { "data-learner": lane.name }, scoredMap(lane), verdict(lane));
  const cards = keyed(lab.lanes, (lanes) => lanes.map(card));
  const race = (): Child => [
    h("div.points-race", { "data-lanes": () => lab.lanes.value.length }, cards),
    scoreChart(lab, 6),
  ];
  const view = keyed(
    () => !lab.isRace.value && lab.lane.value,
    (only) => (only ? [scoredMap(only), lossChart(only, 3), verdict(only)] : race()),
  );
  return h("section.stack.points-result", { "aria-label": text.result }, tools.toolbar(), view);
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const settings = linkSettings("points", SCHEMA);
  const lab = new Lab(settings, shown);
  const middle = inspector(lab);
  const menus = h("div.points-menus", learnerMenu(lab), exampleMenu(settings), exportMenu(lab));
  const data = h("div.points-data", h("h2", controlText.data), dataPicker(settings), dataSummary(lab));
  const columns = h(
    "div",
    { class: () => `points-lab ${lab.isRace.value ? "racing" : "alone"}` },
    h("div.points-bar", runControls(lab, middle), menus),
    h("div.points-setup", data, noiseControl(settings), tableControls(lab.tables), moreControls(lab)),
    middle,
    results(lab),
  );
  const hasPairs = (): boolean => settings.pairs.value !== SCHEMA.pairs.initial || !!settings.spare.value;
  const pairs = fold(text.associator, hasPairs, () => associator(settings.pairs, settings.spare));
  const title = h("h1.visually-hidden", text.title);
  const element = h("div.page.points-page", title, columns, hideable("associator", text.associator, pairs));
  acceptDrops(element, ([file]) => lab.tables.open(file));
  acceptPastes(lab);
  return element;
}
