/** The points lab's page. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { linkSettings } from "../shell/settings";
import { controlText, text, updateText, wordsFor } from "../strings/points";
import {
  acceptDrops,
  button,
  type Child,
  choices,
  count,
  fixed,
  follow,
  h,
  hideable,
  keyed,
  more,
  segmented,
  tabs,
  transport,
  twoWay,
  when,
  withShortcut,
} from "../ui";
import { associator } from "./associator/view";
import { dataControls, dataPicker, dataSummary, noiseControl } from "./data/controls";
import { Lab } from "./lab";
import type { Lane } from "./lane";
import { labelled, learnerControls, rateControl } from "./learning/controls";
import { lossChart, scoreChart, scrubber } from "./learning/curves";
import { descentView } from "./learning/descent";
import { goodnessHistograms } from "./learning/goodness";
import { lastUpdate } from "./learning/update";
import { laneStats, mapFigure, verdict } from "./map/result";
import { Toolbox } from "./map/tools";
import { exampleMenu, exportMenu, learnerMenu } from "./menus";
import { networkView } from "./network/view";
import { fold, table } from "./parts";
import { type LearnerName, SCHEMA, SPEEDS, VIEWS } from "./settings";
import { acceptPastes, tableControls } from "./table/files";
import { tableTab } from "./table/tab";
import { scoresView, SeedTrials } from "./testing";
import "./page.css";

/** A link that sets one of these opens More, to show it. */
const FOLDED_KEYS = ["theta", "goodness", "loss", "threshold"] as const;

function whose(lab: Lab): HTMLElement {
  const focus = twoWay(
    () => lab.lane.value.name,
    (name) => (lab.focus.value = name),
  );
  const options = () => lab.lanes.value.map(({ name }) => ({ value: name, label: wordsFor(name).name }));
  return h("div.points-whose", { hidden: () => !lab.isRace.value }, choices(text.lookInto, focus, options));
}

function goodnessFold(lane: Lane): Child {
  const { theta, goodness, loss } = lane.lab.settings;
  const isAskedFor = (): boolean => [theta, goodness, loss].some(({ value }) => value !== undefined);
  return lane.hasGoodness && fold(text.goodnessFold, isAskedFor, () => goodnessHistograms(lane));
}

/** Every learner's update, side by side. */
function updates(lab: Lab): Child {
  const { learners } = lab.settings;
  const rival = (): LearnerName => (lab.lane.value.name === "mlp" ? "forward-forward" : "mlp");
  const label = (): string => updateText.compare(wordsFor(rival()).name);
  const compare = button({ label, kind: "quiet", onClick: () => (learners.value = [...learners.value, rival()]) });
  const buttons = [
    withShortcut("M", button({ label: text.nextMistake, onClick: lab.nextMistake })),
    h("div", { hidden: lab.isRace }, hideable("learners", text.learners, compare)),
  ];
  const all = keyed(lab.lanes, (lanes) => lanes.map((lane) => lastUpdate(lane)));
  return [h("div.row", { hidden: lab.hasNumbers }, buttons), h("div.points-updates", all)];
}

const timing = ({ name, status }: Lane): Child[] => [
  wordsFor(name).name,
  () => count(status.value?.parameters ?? NaN),
  () => fixed((status.value?.milliseconds ?? 0) / 1000, 3),
];

/** The tabs in the middle of the lab. Only the one in view does any work. */
function inspector(lab: Lab): HTMLElement {
  const { view } = lab.settings;
  const seeds = new SeedTrials(lab);
  const timings = keyed(lab.lanes, (lanes) => table(text.timings, text.timingColumns, lanes.map(timing)));
  const views: Record<(typeof VIEWS)[number], () => Child> = {
    network: () => [whose(lab), networkView(lab), keyed(lab.lane, goodnessFold)],
    update: () => updates(lab),
    descent: () => [whose(lab), descentView(lab)],
    test: () => [
      whose(lab),
      scoresView(lab),
      keyed(lab.isRace, (isRace) => !isRace && scoreChart(lab, 3.4)),
      hideable("seeds", text.tenSeeds, seeds.view()),
      fold(text.timings, false, () => timings),
    ],
    table: () => [whose(lab), tableTab(lab)],
  };
  const allTabs = keyed(lab.isTable, (isTable) => {
    const names = VIEWS.filter((name) => isTable || name !== "table");
    const value = twoWay(
      () => (names.includes(view.value) ? view.value : "network"),
      (name) => (view.value = name),
    );
    const all = names.map((name) => {
      const content = when(() => value.value === name, views[name]);
      return {
        value: name,
        label: text.tabs[name],
        view: () => h("div.stack.points-tab", { "data-tab": name }, content),
      };
    });
    return tabs({ label: text.inspector, value, tabs: all });
  });
  return hideable("inspector", text.inspector, h("div.points-inspector", allTabs));
}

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
