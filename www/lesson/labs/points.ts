/** The points lab's views, by the names that lesson files use. */

import type { Viewport } from "goodness";
import { dataSummary } from "../../points/data/controls";
import { Lab } from "../../points/lab";
import type { Lane } from "../../points/lane";
import { goodnessControls, labelled, usual } from "../../points/learning/controls";
import { lossChart } from "../../points/learning/curves";
import { descentView } from "../../points/learning/descent";
import { goodnessHistograms } from "../../points/learning/goodness";
import { lastUpdate } from "../../points/learning/update";
import { decisionMap, mapLegend } from "../../points/map/map";
import { mapFigure, verdict } from "../../points/map/result";
import { exportMenu } from "../../points/menus";
import { diagram, networkLegend } from "../../points/network/diagram";
import { ofNetwork } from "../../points/parts";
import { SCHEMA } from "../../points/settings";
import { tableControls } from "../../points/table/files";
import { groupScores, importance, restingModel } from "../../points/table/findings";
import { roleMenus, rowsView } from "../../points/table/tab";
import { scoresView } from "../../points/testing";
import { linkTo, stepSettings, valuesOf } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { controlText, tableText } from "../../strings/points";
import { kit } from "../../strings/shell";
import {
  button,
  type Child,
  figure,
  h,
  keyed,
  segmented,
  significant,
  slider,
  toggle,
  transport,
  twoWay,
  when,
  withShortcut,
} from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import * as numbers from "./numbers";
import "./labs.css";

/** Both weights are plotted between the same two ends. */
function windowOf([low, high]: string[]): Viewport | undefined {
  return high ? { across: [+low, +high], up: [+low, +high] } : undefined;
}

export function openLab(place: StepPlace): StepLab {
  const settings = stepSettings(place, SCHEMA);
  const lab = new Lab(settings, place.shown);
  const { tables } = lab;

  /** These views are built again if a link names another learner or network. */
  const ofLane = (view: (lane: Lane) => Child) => (): Child => ofNetwork(lab.lane, view);
  const titled = (title: string, content: Child): HTMLElement => h("section.lesson-titled", h("h2", title), content);
  const finding = (title: string, view: typeof importance): Child =>
    when(tables.current, (open) => titled(title, view(lab, open, restingModel(lab))));
  const numeric = (key: "rate" | "outputs" | "decay") => ({ ...usual(lab, key), hint: words.hints[key] });
  const listed = (values: string[]) => values.map((value) => ({ value: +value, label: significant(+value) }));
  const withReset = (key: string, first: HTMLButtonElement): HTMLElement =>
    h(
      "div.row",
      withShortcut(key, first),
      withShortcut("R", button({ label: kit.reset, icon: "reset", onClick: lab.reset })),
    );

  const views: StepLab["views"] = {
    train: () => transport({ running: lab.running, onReset: lab.reset }),
    step: () => withReset("S", button({ label: kit.step, icon: "step", onClick: lab.step })),
    "next-mistake": () =>
      withReset("M", button({ label: words.nextMistake, kind: "primary", onClick: lab.nextMistake })),
    data: (names) => segmented({ ...words.puzzle, value: settings.data, options: labelled(names, controlText.shapes) }),
    rate: (rates) => segmented({ ...numeric("rate"), options: listed(rates) }),
    outputs: (sizes) => slider({ ...numeric("outputs"), values: sizes.map(Number) }),
    decay: (sizes) => slider({ ...numeric("decay"), values: sizes.map(Number) }),
    hidden: (sizes) => {
      const value = twoWay(
        () => settings.hidden.value?.[0] ?? 0,
        (size) => (settings.hidden.value = size > 0 ? [size] : []),
      );
      return segmented({ ...words.hidden, key: "hidden", value, options: listed(sizes) });
    },
    activation: () => {
      const value = twoWay(
        () => lab.lane.value.plan.value.config.activation !== "linear",
        (on) => (settings.activation.value = on ? "relu" : "linear"),
      );
      return toggle({ ...words.activation, key: "activation", value });
    },
    "goodness-settings": () => goodnessControls(lab),
    weights: ofLane(numbers.weightSliders),
    point: () => numbers.pointChoice(lab),
    label: () => segmented({ ...words.label, value: lab.label, options: listed(["0", "1"]) }),
    export: () => h("div", exportMenu(lab)),

    points: () => figure({ title: words.points, legend: () => mapLegend(lab) }, decisionMap(lab).element),
    map: ofLane((lane) => mapFigure(lane, words.map)),
    line: ofLane(numbers.ownLine),
    network: ofLane((lane) => {
      const title = lane.plan.value.layers[0][1] > 1 ? words.network : words.neuron;
      return figure({ title, legend: networkLegend }, diagram(lane));
    }),
    sum: ofLane(numbers.neuronSum),
    matrix: ofLane((lane) => numbers.matrix(lane, false)),
    goodness: ofLane((lane) => numbers.matrix(lane, true)),
    histogram: ofLane((lane) => goodnessHistograms(lane, { lead: false })),
    trail: ofLane((lane) => titled(words.trail.title, numbers.weightTrail(lane))),
    mistakes: ofLane(numbers.mistakes),
    loss: ofLane(numbers.lossStat),
    "loss-chart": ofLane((lane) => lossChart(lane, 2)),
    slope: (ends) => descentView(lab, { plot: "curve", window: windowOf(ends) }),
    landscape: (ends) => descentView(lab, { plot: "map", window: windowOf(ends) }),
    flow: () =>
      keyed(lab.lanes, (lanes) =>
        lanes.map((lane, order) => lastUpdate(lane, order ? ["diagram"] : ["point", "diagram"])),
      ),
    "trained-on": ofLane((lane) => lastUpdate(lane, ["point"])),
    working: ofLane((lane) => lastUpdate(lane, ["working"])),
    accuracy: ofLane(numbers.accuracies),
    verdict: ofLane((lane) => verdict(lane, { advice: false })),
    confusion: () => scoresView(lab),

    "open-table": () => [h("div.row", tableControls(tables)), dataSummary(lab)],
    predict: () => when(tables.asRead, (asRead) => roleMenus(tables, asRead, ["target"])),
    rows: () => when(tables.asRead, (asRead) => rowsView(tables, asRead)),
    importance: () => finding(tableText.importance, importance),
    groups: () => finding(tableText.groups, groupScores),
  };
  return { views, link: () => linkTo("points", SCHEMA, valuesOf(settings)) };
}
