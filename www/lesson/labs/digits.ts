/** The digit lab's views, by the names that lesson files use. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { distortDigits, type Distortion } from "goodness";
import { testSet, withMnist } from "../../digits/engine";
import { SCHEMA } from "../../digits/settings";
import { loaded } from "../../digits/loaded";
import { createTrainer } from "../../digits/trainer";
import { analoguePanel } from "../../digits/views/analogue";
import { distortedError, UNDISTORTED } from "../../digits/views/break";
import { digitCanvas } from "../../digits/views/parts";
import { weightTiles } from "../../digits/views/tiles";
import { trainBar, trainStats } from "../../digits/views/train";
import { loadShippedModel } from "../../platform/assets";
import { linkTo, stepSettings, valuesOf } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { reader } from "../../strings/reader";
import { h, job, lazy, percent, slider, toggle, twoWay } from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import "./labs.css";

const PIXELS = 28 * 28;
const EXAMPLES = 12;

type ModelFile = ReadonlySignal<Uint8Array | undefined>;

/** One model's error on the moved digits, and its answers to the first few of them. */
function report(title: string, file: ModelFile, distortion: ReadonlySignal<Distortion>): HTMLElement {
  const errors = distortedError(file, distortion);
  const mnist = job(() => file.value, withMnist).result;
  const model = loaded(file);

  function examples(): HTMLElement[] | undefined {
    if (!mnist.value || !model.value) return undefined;
    const { images: all, labels } = testSet(mnist.value);
    const images = distortDigits(all.subarray(0, EXAMPLES * PIXELS), distortion.value);
    return Array.from(model.value.classify(images), (answer, row) =>
      h(
        "li",
        { class: answer !== labels[row] && "wrong" },
        digitCanvas(images.subarray(row * PIXELS, (row + 1) * PIXELS)),
        h("span", { "aria-hidden": true }, answer === labels[row] ? answer : `${answer} ✗`),
        h("span.visually-hidden", words.readAs(labels[row], answer)),
      ),
    );
  }

  const error = (): number => errors.result.value ?? NaN;
  return h(
    "section.lesson-report",
    { "aria-busy": errors.busy },
    h("h2", title),
    h(
      "p",
      () =>
        errors.problem.value ?? (file.value ? [h("strong", percent(error())), " ", words.misread] : words.untrained),
    ),
    h("ul", () => examples() ?? Array.from({ length: EXAMPLES }, () => h("li"))),
  );
}

export function openLab(place: StepPlace): StepLab {
  const settings = stepSettings(place, SCHEMA);
  const trainer = createTrainer(settings, place.shown);
  const jitter = twoWay(
    () => settings.augment.value === "jitter",
    (on) => (settings.augment.value = on ? "jitter" : "none"),
  );
  const trainedWith = (augment: string): ModelFile =>
    computed(() => trainer.runs.value.find((run) => run.isDone && run.setup.fit.augment === augment)?.now.value?.file);
  const distortion = computed(() => ({ ...UNDISTORTED, right: settings.right.value }));
  const views: StepLab["views"] = {
    train: () => h("div.lesson-pair", trainBar(trainer), trainStats(trainer)),
    tiles: () => {
      const model = loaded(() => trainer.current.value?.now.value?.file);
      return weightTiles(model, () => trainer.current.value?.name, { columns: 10, rows: 4 });
    },
    moved: () => [
      h(
        "div.lesson-pair",
        slider({ ...words.slide, key: "right", value: settings.right, min: 0, max: 5, format: words.pixels }),
        toggle({ ...words.jitter, key: "augment", value: jitter }),
      ),
      report(words.withoutJitter, trainedWith("none"), distortion),
      report(words.withJitter, trainedWith("jitter"), distortion),
    ],
    chip: () =>
      lazy(loadShippedModel(), (file) =>
        analoguePanel(settings, () => (place.shown.value ? { name: reader.shippedName, file } : undefined)),
      ),
  };
  return { views, link: () => linkTo("digits", SCHEMA, valuesOf(settings)) };
}
