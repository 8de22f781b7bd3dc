/** The menus in the lab's bar: the examples, the learner, and what to export. */

import { Model, numpyScript } from "goodness";
import { freeing } from "../platform/freeing";
import { parseQuery } from "../shell/fields";
import { controlText, text, wordsFor } from "../strings/points";
import {
  button,
  type Child,
  dialog,
  download,
  downloadCsv,
  exportsIn,
  type FigureExport,
  h,
  hideable,
  select,
  twoWay,
} from "../ui";
import type { Lab } from "./lab";
import { type Lane, report } from "./lane";
import {
  assignUndoably,
  type LabSettings,
  type LabValues,
  labValues,
  type LearnerName,
  learnerNames,
  SCHEMA,
} from "./settings";

const truthTable = { data: "xor", count: 4, noise: 0 };

/** Set-ups worth trying. Whatever one leaves out takes its default. */
const EXAMPLES = {
  spiral: {},
  layers: { data: "circles", learners: ["mlp"], hidden: [5, 3], activation: "tanh" },
  neuron: { data: "line" },
  descent: {
    data: "line",
    test: 0.4,
    preset: "downhill",
    view: "descent",
    weights: [
      { learner: "mlp", layer: 0, neuron: 0, input: 0, value: -1.2 },
      { learner: "mlp", layer: 0, neuron: 0, value: -1 },
    ],
  },
  curve: { data: "curve", hidden: [6], activation: "tanh" },
  backAndForward: { data: "xor", learners: ["deep", "mlp"], outputs: 4, hidden: [4, 4], view: "update" },
  race: { learners: ["forward-forward", "deep", "mlp", "perceptron"] },
  // The first seed happens to get all four right before any training.
  xor2: { ...truthTable, preset: "xor-2", seed: 2 },
  xor4: { ...truthTable, preset: "xor-4", seed: 3 },
  line: { data: "blobs", count: 40, noise: 0.3, sample: 11, learners: ["perceptron"] },
  cycle: { ...truthTable, learners: ["perceptron"] },
  product: { data: "xor", learners: ["perceptron"], features: ["product"] },
  linear: { data: "xor", activation: "linear" },
  threshold: { loss: "threshold" },
  overfit: { data: "moons", count: 80, noise: 0.35, test: 0.5, outputs: 128 },
  arms: { classes: 5, turns: 0.75, outputs: 64 },
} satisfies Record<string, Partial<LabValues>>;

type Example = keyof typeof EXAMPLES;

/** It names the present set-up, if that is among them. */
export function exampleMenu(settings: LabSettings): HTMLElement {
  const names = Object.keys(EXAMPLES) as Example[];
  function valuesOf(name: Example): LabValues {
    const { table, columns, speed, pairs, spare } = labValues(settings);
    return { ...parseQuery(SCHEMA, "").values, table, columns, speed, pairs, spare, ...EXAMPLES[name] };
  }
  const isPresent = (name: Example): boolean =>
    JSON.stringify({ ...valuesOf(name), view: settings.view.value }) === JSON.stringify(labValues(settings));
  const value = twoWay<Example | "own">(
    () => names.find(isPresent) ?? "own",
    (name) => name !== "own" && assignUndoably(settings, valuesOf(name)),
  );
  const options = (["own", ...names] as const).map((value) => ({ value, label: controlText.exampleNames[value] }));
  return select({ ...controlText.examples, key: "examples", options, value });
}

/** Chooses one learner. A race, and deep Forward-Forward, are listed only while they are on. */
export function learnerMenu(lab: Lab): HTMLElement {
  const present = (): LearnerName | "race" => (lab.isRace.value ? "race" : lab.lane.value.name);
  const listed = () => [...new Set([...learnerNames().filter((name) => name !== "deep"), present()])];
  return select({
    label: controlText.learner.label,
    hint: () => (lab.hasNumbers.value ? controlText.onlyBackpropagation : controlText.learner.hint),
    key: "learners",
    disabled: lab.hasNumbers,
    options: () =>
      listed().map((value) => ({ value, label: value === "race" ? controlText.race : wordsFor(value).name })),
    value: twoWay(present, (choice) => choice !== "race" && (lab.settings.learners.value = [choice])),
  });
}

function modelExport({ name, channel }: Lane): FigureExport {
  async function saveAs(fileName: string, convert: (file: Uint8Array) => Uint8Array | string): Promise<void> {
    download(fileName, convert(await channel.ask("save")));
  }
  const toPython = (file: Uint8Array): string => freeing(Model.load(file), (model) => numpyScript(model, name));
  const formats = [
    { format: "safetensors", save: () => saveAs(`${name}.safetensors`, (file) => file).catch(report) },
    // Python cannot import a file with a hyphen in its name.
    { format: "Python", save: () => saveAs(`${name.replaceAll("-", "_")}.py`, toPython).catch(report) },
  ];
  return { title: text.modelOf(wordsFor(name).name), formats };
}

function exportRow({ title, formats }: FigureExport): HTMLElement {
  const buttons = formats.map(({ format, save }) => {
    const element = button({ label: format, icon: "download", onClick: save });
    element.setAttribute("aria-label", text.saveAs(title, format));
    return element;
  });
  return h("li", h("span", title), buttons);
}

/** All that can be taken away. It lists the figures that are on show. */
export function exportMenu(lab: Lab): Child {
  const points = {
    title: text.allPoints,
    formats: [{ format: "CSV", save: () => downloadCsv("points.csv", lab.rows()) }],
  };
  const { element, open } = dialog(text.export, () => [
    h("ul.points-exports", [...exportsIn(document.body), points, ...lab.lanes.peek().map(modelExport)].map(exportRow)),
    h("p.hint", text.exportHint),
  ]);
  const opener = button({ label: text.export, icon: "download", kind: "quiet", onClick: open });
  return [hideable("export", text.export, opener), element];
}
