// The digit lab: the pad on one side, and on the other everything that can be done with a model.
import { signal } from "@preact/signals-core";
import { checkedDigitModel, presetSetup, type AnsweredImage, type Distortion, type Model } from "goodness";
import { breakView, bringIntoView, confusionView, experimentView, jobAbout, jobStatus, labPage } from "../image-lab";
import { lead, modelExports, SWITCHES, whileShown, whyPanel } from "../image-lab";
import type { Shown, Source, Subject } from "../image-lab";
import { createReader, padImage, padStrokes, showImage } from "../reader";
import type { Item } from "../saved/store";
import { linkSettings, looseSettings } from "../shell/settings";
import { digits } from "../strings/digits";
import { breaking, experiments, files, mistakes } from "../strings/digits-panels";
import { reader as readerText } from "../strings/reader";
import { fileDrop, follow, h, Latest, messageOf, notify, notifyError, select, stable } from "../ui";
import { analoguePanel } from "./analogue";
import { applyChoices, SCHEMA, type LabSettings } from "./setup";
import { addModel, createShelf, savedModels, SHIPPED, type Shelf } from "./shelf";
import { Collection, teachPanel } from "./teach";
import { trainPanel } from "./train";
import { createTrainer, mnist } from "./trainer";

const DIGITS = [..."0123456789"];
const MOST_COMPARED = 4;
/** Room for a checkpoint of the paper's largest model, and as much again. */
const MOST_BYTES = 160_000_000;
/** The model that this trains fits the smallest board. */
const SMALL_MODEL = { preset: "quick", edges: false, outputs: 32, epochs: 15, augment: "preset" } as const;

function modelMenu({ chosen }: Shelf): HTMLElement {
  const options = stable(() => [
    { value: SHIPPED, label: readerText.shippedName },
    ...savedModels().map(({ id, name, about }) => ({ value: id, label: digits.menuLabel(name, about) })),
  ]);
  return select({ ...digits.answering, key: "model", value: chosen, options });
}

export function page(shown: Shown): HTMLElement {
  const settings = linkSettings("digits", SCHEMA);
  const trainer = createTrainer(settings, shown);
  const shelf = createShelf(trainer);
  const collection = new Collection();
  const reader = createReader(shelf.answerer, (drawings) => {
    if (!collection.label(drawings)) return;
    settings.tab.value = "teach";
    notify(readerText.collected(drawings.length));
  });

  function open(id: string): void {
    collection.wanted.value = id;
    void shelf.open(id);
  }
  function sendToPad({ image, row, truth }: AnsweredImage): void {
    showImage(image, mistakes.caption(row + 1, truth));
    bringIntoView(reader);
  }
  function trainSmallModel(): void {
    applyChoices(settings, SMALL_MODEL);
    settings.tab.value = "train";
    trainer.running.value = true;
  }
  const readsEdges = (): boolean => shelf.model.value?.config.features === "edges";

  return labPage({
    shown,
    settings,
    words: digits,
    open,
    pad: [h("h1", digits.title), reader, modelMenu(shelf)],
    panels: {
      train: (shown) => trainPanel(settings, trainer, shelf, shown),
      why: (shown) => whyPanel(whileShown(shown, shelf.model), padImage),
      mistakes: (shown) => mistakesPanel(shelf, shown, sendToPad),
      break: (shown) => breakPanel(settings, shelf, shown),
      teach: () => teachPanel(shelf, collection),
      experiment: experimentPanel,
      analogue: (shown) => analoguePanel(settings, whileShown(shown, shelf.present), readsEdges),
      files: () => filesPanel(shelf, trainSmallModel),
    },
    note: () => (shelf.chosen.value === SHIPPED ? undefined : digits.shareNote),
  });
}

function mistakesPanel({ present }: Shelf, shown: Shown, send: (image: AnsweredImage) => void): HTMLElement {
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
function breakPanel(settings: LabSettings, shelf: Shelf, shown: Shown): HTMLElement {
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

function experimentPanel(shown: Shown): HTMLElement {
  const subject = whileShown<Subject>(shown, {
    sizes: [1, 3, 10, 30, 100, 300, 1000],
    measure: async (experiment, switches, signal) => (await mnist(signal)).experiment(experiment, switches),
  });
  const switches = looseSettings(SWITCHES, { edges: false, warps: false });
  return experimentView({ names: DIGITS, subject, switches, empty: experiments.measuring, hint: experiments.mnist });
}

function filesPanel({ present, model, chosen }: Shelf, trainSmallModel: () => void): HTMLElement {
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
