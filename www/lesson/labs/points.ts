/** The points lab's views, by the names that lesson files use. */

import type { Viewport } from "goodness";
import { createLab } from "../../points/lab";
import { diagram, networkLegend, ofNetwork } from "../../points/network/diagram";
import { dataSummary } from "../../points/panels/data";
import { exportMenu } from "../../points/panels/export";
import { goodnessControls } from "../../points/panels/learners";
import { restingModel, roleControls, tableControls, tableNote } from "../../points/panels/table";
import { SCHEMA } from "../../points/settings";
import { groupScores, importance } from "../../points/table/findings";
import { rowsView } from "../../points/table/rows-view";
import { createTables, type OpenTable } from "../../points/table/store";
import { lossChart } from "../../points/views/curves";
import { descentView } from "../../points/views/descent";
import { goodnessHistograms } from "../../points/views/goodness";
import { decisionMap, mapLegend } from "../../points/views/map";
import { mapFigure } from "../../points/views/result";
import { scoresView } from "../../points/views/scores";
import { lastUpdate } from "../../points/views/update";
import { verdict } from "../../points/views/verdict";
import { linkTo, stepSettings, valuesOf } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { controlText } from "../../strings/points-controls";
import { tableText } from "../../strings/points-table";
import { kit } from "../../strings/shell";
import { button, figure, follow, h, keyed, segmented, significant, slider, toggle } from "../../ui";
import { transport, twoWay, withShortcut, type Child } from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import "./labs.css";
import {
  accuracies,
  goodnessSum,
  lossStat,
  matrix,
  mistakes,
  neuronSum,
  pointChoice,
  weightSliders,
  weightTrail,
} from "./numbers";
import { ownLine } from "./own-line";

/** Both weights are plotted between the same two ends. */
function windowOf([low, high]: string[]): Viewport | undefined {
  return high ? { across: [+low, +high], up: [+low, +high] } : undefined;
}

export function openLab(place: StepPlace): StepLab {
  const settings = stepSettings(place, SCHEMA);
  const tables = createTables(settings);
  const lab = createLab(settings, tables);
  follow(place.shown, (isShown) => isShown || (lab.running.value = false));
  const lane = () => lab.lane.value;
  const config = () => lane().plan.value.config;

  /** These views are built again if a link names another learner, network or table. */
  const ofLane = (view: Parameters<typeof ofNetwork>[2]) => (): Child => ofNetwork(lab, lane, view);
  const ofTable = (view: (open: OpenTable) => Child) => (): Child =>
    keyed(
      () => tables.current.value,
      (open) => open && view(open),
    );
  const titled = (title: string, content: Child): HTMLElement => h("section.lesson-titled", h("h2", title), content);

  /** A setting that shows the learner's usual value until it is given one. */
  const numeric = (key: "rate" | "outputs" | "decay", usual: () => number) => ({
    label: controlText.usual[key].label,
    hint: words.hints[key],
    key,
    value: twoWay(usual, (value) => (settings[key].value = value)),
  });
  const numbers = (values: string[]) => values.map((value) => ({ value: +value, label: significant(+value) }));
  const step = () => withShortcut("S", button({ label: kit.step, icon: "step", onClick: lab.step }));
  const reset = () => withShortcut("R", button({ label: kit.reset, icon: "reset", onClick: lab.reset }));

  const views: StepLab["views"] = {
    train: () => transport({ running: lab.running, onReset: lab.reset }),
    step: () => h("div.row", step(), reset()),
    "next-mistake": () => {
      const next = button({ label: words.nextMistake, kind: "primary", onClick: lab.nextMistake });
      return h("div.row", withShortcut("M", next), reset());
    },
    data: (names) => {
      const options = names.map((value) => ({ value, label: controlText.shapes[value] }));
      return segmented({ ...words.puzzle, value: settings.data, options });
    },
    rate: (rates) => segmented({ ...numeric("rate", () => config().rate), options: numbers(rates) }),
    outputs: (sizes) => slider({ ...numeric("outputs", () => config().outputs), values: sizes.map(Number) }),
    decay: (sizes) => slider({ ...numeric("decay", () => config().weightDecay), values: sizes.map(Number) }),
    hidden: (sizes) => {
      const value = twoWay(
        () => settings.hidden.value?.[0] ?? 0,
        (size) => (settings.hidden.value = size > 0 ? [size] : []),
      );
      return segmented({ ...words.hidden, key: "hidden", value, options: numbers(sizes) });
    },
    activation: () => {
      const value = twoWay(
        () => config().activation !== "linear",
        (on) => (settings.activation.value = on ? "relu" : "linear"),
      );
      return toggle({ ...words.activation, key: "activation", value });
    },
    "goodness-settings": () => goodnessControls(lab),
    weights: ofLane((lane) => weightSliders(lane)),
    point: () => pointChoice(lab),
    label: () => segmented({ ...words.label, value: lab.label, options: numbers(["0", "1"]) }),
    export: () => h("div", exportMenu(lab)),

    points: () => figure({ title: words.points, legend: () => mapLegend(lab) }, decisionMap(lab)),
    map: ofLane((lane) => mapFigure(lab, lane, { title: words.map })),
    line: ofLane((lane) => ownLine(lab, lane)),
    network: ofLane((lane) => {
      const title = lane.plan.peek().layers[0][1] > 1 ? words.network : words.neuron;
      return figure({ title, legend: networkLegend }, diagram(lab, lane, { label: () => lab.label.value }));
    }),
    sum: ofLane((lane) => neuronSum(lab, lane)),
    matrix: ofLane((lane) => matrix(lab, lane, false)),
    goodness: ofLane((lane) => [matrix(lab, lane, true), goodnessSum(lab, lane)]),
    histogram: ofLane((lane) => goodnessHistograms(lane, { lead: false })),
    trail: ofLane((lane) => titled(words.trail.title, weightTrail(lane))),
    mistakes: ofLane((lane) => mistakes(lane)),
    loss: ofLane((lane) => lossStat(lane)),
    "loss-chart": ofLane((lane) => lossChart(lab, lane, 2)),
    slope: (ends) => descentView(lab, { plot: "curve", window: windowOf(ends) }),
    landscape: (ends) => descentView(lab, { plot: "map", window: windowOf(ends) }),
    flow: () =>
      keyed(
        () => lab.lanes.value,
        (lanes) => lanes.map((lane, order) => lastUpdate(lab, lane, order === 0 ? ["point", "diagram"] : ["diagram"])),
      ),
    "trained-on": ofLane((lane) => lastUpdate(lab, lane, ["point"])),
    working: ofLane((lane) => lastUpdate(lab, lane, ["working"])),
    accuracy: ofLane((lane) => accuracies(lane)),
    verdict: ofLane((lane) => verdict(lab, lane, { advice: false })),
    confusion: () => scoresView(lab),

    "open-table": () => [h("div.row", tableControls(tables)), dataSummary(lab, () => tableNote(tables))],
    predict: () => roleControls(tables, ["target"]),
    rows: () =>
      keyed(
        () => tables.current.value?.asRead,
        (asRead) => asRead && rowsView(tables, asRead.table),
      ),
    importance: ofTable((open) => titled(tableText.importance, importance(tables, open, restingModel(lab)))),
    groups: ofTable((open) => titled(tableText.groups, groupScores(tables, open, restingModel(lab)))),
  };
  return { views, link: () => linkTo("points", SCHEMA, valuesOf(settings)) };
}
