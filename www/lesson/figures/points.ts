import type { ReadonlySignal, Signal } from "@preact/signals-core";
import { EXAMPLES } from "../../points/examples";
import { createLab, type Lab } from "../../points/lab";
import { diagram, ofNetwork, signKey } from "../../points/network/diagram";
import { exportMenu } from "../../points/panels/export";
import { SCHEMA, type LabValues } from "../../points/settings";
import { goodnessHistograms } from "../../points/views/goodness";
import { laneStats, mapFigure, race } from "../../points/views/result";
import { lastUpdate } from "../../points/views/update";
import { verdict } from "../../points/views/verdict";
import { linkTo, stepSettings, valuesOf } from "../../shell/settings";
import { figures as words } from "../../strings/lesson-figures";
import { kit } from "../../strings/shell";
import {
  button,
  type Child,
  choicesOf,
  figure,
  follow,
  h,
  segmented,
  slider,
  toggle,
  transport,
  twoWay,
  withShortcut,
} from "../../ui";
import type { Figure } from "../step";
import { ownLine, score } from "./own-line";
import { weightTrail } from "./trail";

/** A points lab of the step's own, which pauses when the step is left. */
function stepLab(shown: ReadonlySignal<boolean>, values: Partial<LabValues>): { lab: Lab; link: () => string } {
  const lab = createLab(stepSettings(shown, SCHEMA, values));
  follow(shown, (isShown) => isShown || (lab.running.value = false));
  return { lab, link: () => linkTo("points", SCHEMA, valuesOf(lab.settings)) };
}

const trainAndReset = (lab: Lab): HTMLElement =>
  h("div", { class: "row" }, transport({ running: lab.running, onReset: lab.reset }), exportMenu(lab));

/** The map, with the controls and the results beside it. */
function mapWith(lab: Lab, controls: Child, ...more: Child[]): HTMLElement {
  const lane = lab.lane.value;
  return h(
    "div",
    { class: "lesson-split" },
    h("div", { class: "stack" }, controls, trainAndReset(lab)),
    mapFigure(lab, lane),
    h("div", { class: "stack" }, more.length > 0 ? more : [laneStats(lab, lane), verdict(lab, lane)]),
  );
}

export const line: Figure = (shown) => {
  const { lab, link } = stepLab(shown, { ...EXAMPLES.line, count: 40, noise: 0.3, sample: 435, test: 0 });
  const lane = lab.lane.value;
  const mistakes = (): number | undefined => {
    const right = lane.snapshot.value?.train?.value;
    return right === undefined ? right : Math.round((1 - right) * lab.source.value.targets.length);
  };
  const buttons = h(
    "div",
    { class: "row" },
    withShortcut("M", button({ label: words.nextMistake, kind: "primary", onClick: lab.nextMistake })),
    withShortcut("S", button({ label: kit.step, icon: "step", onClick: lab.step })),
    withShortcut("R", button({ label: kit.reset, icon: "reset", onClick: lab.reset })),
  );
  const view = h(
    "div",
    { class: "lesson-pair" },
    ownLine(lab),
    h("div", { class: "stack" }, mapFigure(lab, lane), score(mistakes), buttons),
  );
  return { view: [view, h("div", { class: "lesson-update" }, lastUpdate(lab, lane, false))], lab: link };
};

export const logic: Figure = (shown) => {
  const { lab, link } = stepLab(shown, { ...EXAMPLES.cycle, data: "and" });
  const options = choicesOf<string>(words.puzzle.choices);
  const puzzle = segmented({ ...words.puzzle, value: lab.settings.data, options });
  return { view: mapWith(lab, puzzle, weightTrail(lab.lane.value), verdict(lab, lab.lane.value)), lab: link };
};

export const goodness: Figure = (shown) => {
  const { lab, link } = stepLab(shown, { data: "blobs", outputs: 4, goodness: "mean", loss: "threshold", steps: 1000 });
  const lane = lab.lane.value;
  const options = { label: () => lab.label.value, onLabel: (label: number) => (lab.label.value = label) };
  const network = ofNetwork(
    lab,
    () => lane,
    () => figure({ title: words.network, legend: signKey }, diagram(lab, lane, options)),
  );
  return { view: mapWith(lab, [], network, goodnessHistograms(lane, { lead: false }), verdict(lab, lane)), lab: link };
};

export const xor: Figure = (shown) => {
  const { lab, link } = stepLab(shown, { data: "xor", activation: "relu", steps: 1000 });
  const { activation } = lab.settings;
  const value = twoWay(
    () => activation.value !== "linear",
    (on) => (activation.value = on ? "relu" : "linear"),
  );
  return { view: mapWith(lab, toggle({ ...words.activation, key: "activation", value })), lab: link };
};

export const spiral: Figure = (shown) => {
  const { lab, link } = stepLab(shown, { learners: ["forward-forward", "mlp"], outputs: 2, loss: "contrast" });
  const { outputs, loss } = lab.settings;
  const controls = h(
    "div",
    { class: "lesson-pair" },
    slider({ ...words.outputs, key: "outputs", value: outputs as Signal<number>, values: [2, 4, 8, 16, 32, 64] }),
    segmented({ ...words.loss, key: "loss", value: loss, options: choicesOf(words.loss.choices) }),
  );
  return { view: [controls, trainAndReset(lab), race(lab)], lab: link };
};
