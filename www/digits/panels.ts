// The panels that the drawings page has too, here for MNIST and the models on the shelf.
import { signal } from "@preact/signals-core";
import { checkedDigitModel, presetSetup, type AnsweredImage, type Distortion, type Model } from "goodness";
import { breakView, confusionView, experimentView, jobAbout, jobStatus, lead, modelExports } from "../image-lab";
import { SWITCHES, whileShown, type Shown, type Source, type Subject } from "../image-lab";
import { padImage, padStrokes } from "../reader";
import type { Item } from "../saved/store";
import { looseSettings } from "../shell/settings";
import { digits } from "../strings/digits";
import { breaking, experiments, files, mistakes } from "../strings/digits-panels";
import { fileDrop, follow, h, Latest, messageOf, notifyError } from "../ui";
import { mnist } from "./engine";
import type { LabSettings } from "./setup";
import { addModel, savedModels, SHIPPED, type Shelf } from "./shelf";

const DIGITS = [..."0123456789"];
const MOST_COMPARED = 4;
/** Room for a checkpoint of the paper's largest model, and as much again. */
const MOST_BYTES = 160_000_000;

export function mistakesPanel({ present }: Shelf, shown: Shown, send: (image: AnsweredImage) => void): HTMLElement {
  const file = whileShown(shown, () => present.value?.file);
  const testing = jobAbout(file, async (model, signal) => (await mnist(signal)).mistakes(model));
  return h(
    "div.stack.digits-testing",
    { "aria-busy": testing.busy },
    lead(() => mistakes.sentence(present.value?.name, testing.result.value?.total)),
    confusionView(DIGITS, testing.result, send),
    jobStatus(testing),
  );
}

/** Compares the chosen model with the last few before it. */
export function breakPanel(settings: LabSettings, shelf: Shelf, shown: Shown): HTMLElement {
  const compared = signal<string[]>([]);
  function compare(id: string | undefined): void {
    if (!id || compared.peek().includes(id)) return;
    const all = [...compared.peek(), id];
    const oldest = all.length > MOST_COMPARED && all.find((other) => other !== shelf.chosen.peek());
    compared.value = all.filter((other) => other !== oldest);
  }
  const chosen = whileShown(shown, () => shelf.present.value?.id);
  follow(chosen, compare);

  async function fixed(start: { name: string; file: Uint8Array }, distortion: Distortion): Promise<Item> {
    const file = await (await mnist()).fix(start.file, distortion);
    return addModel(breaking.fixedName, breaking.fixedFrom(start.name, distortion), { file });
  }

  async function addRivals(): Promise<void> {
    for (const [preset, name] of Object.entries(breaking.learners)) {
      const setup = presetSetup(preset);
      const { file, status } = await (await mnist()).fit(setup);
      const about = digits.aboutRun(setup, status);
      const same = savedModels().find((item) => item.about === about);
      compare((same ?? (await addModel(name, about, { file, run: { setup, status } }))).id);
    }
  }

  return breakView({
    settings,
    pad: { image: padImage, strokes: padStrokes },
    shown,
    images: "MNIST",
    error: async (_, file, distortion, signal) => (await mnist(signal)).distortedError(file, distortion),
    ids: () => compared.value.filter((id) => id === SHIPPED || savedModels().some((item) => item.id === id)),
    chosen,
    modelOf: shelf.modelOf,
    fix: async (distortion) =>
      shelf.present.value && compare(await shelf.adopt(fixed(shelf.present.value, distortion))),
    addRivals,
    caption: breaking.tableHint,
    fixHint: () => breaking.fixHint(shelf.present.value?.name),
  });
}

export function experimentPanel(shown: Shown): HTMLElement {
  const subject = whileShown<Subject>(shown, {
    sizes: [1, 3, 10, 30, 100, 300, 1000],
    measure: async (experiment, switches, signal) => (await mnist(signal)).experiment(experiment, switches),
  });
  const switches = looseSettings(SWITCHES, { edges: false, warps: false });
  return experimentView({ names: DIGITS, subject, switches, empty: experiments.measuring, hint: experiments.mnist });
}

export function filesPanel({ present, model, chosen }: Shelf, trainSmallModel: () => void): HTMLElement {
  const opening = new Latest();
  async function open([given]: File[]): Promise<void> {
    const until = opening.start();
    try {
      if (given.size > MOST_BYTES) throw new Error(files.tooLarge);
      const { id } = await addModel(given.name, files.opened, { file: checkedDigitModel(await given.arrayBuffer()) });
      if (!until.aborted) chosen.value = id;
    } catch (error) {
      notifyError(`${given.name}: ${messageOf(error)}`, { until });
    }
  }

  function source(): Source<Model> | undefined {
    if (!model.value || !present.value) return undefined;
    const { id, name } = present.value;
    return { content: model.value, name, stem: id === SHIPPED ? "digits" : undefined };
  }
  return h(
    "div.stack.digits-files",
    lead(() => files.sentence(present.value?.name, model.value?.parameterCount)),
    fileDrop({ id: "model-file", ...files.open, onFiles: open }),
    modelExports(source, trainSmallModel),
  );
}
