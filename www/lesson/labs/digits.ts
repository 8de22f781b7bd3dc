/** The digit lab's views, by the names that lesson files use. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { AnsweredImage, Distortion } from "goodness";
import { analoguePanel } from "../../digits/analogue";
import { SCHEMA } from "../../digits/setup";
import { trainBar, trainStats } from "../../digits/train";
import { createTrainer, mnist } from "../../digits/trainer";
import { digitCanvas, jobAbout, loaded, UNDISTORTED, weightsFigure, whileShown } from "../../image-lab";
import { loadShippedModel } from "../../platform/assets";
import { linkTo, stepSettings, valuesOf } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { reader } from "../../strings/reader";
import { h, lazy, percent, slider, toggle, twoWay, type Child } from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import "./labs.css";

const EXAMPLES = 12;

type ModelFile = ReadonlySignal<Uint8Array | undefined>;

function example({ image, truth, answer }: AnsweredImage): HTMLElement {
  return h(
    "li",
    { class: answer !== truth && "wrong" },
    digitCanvas(image),
    h("span", { "aria-hidden": true }, answer === truth ? answer : `${answer} ✗`),
    h("span.visually-hidden", words.readAs(truth, answer)),
  );
}

/** One model's error on the moved digits, and its answers to the first few of them. */
function report(title: string, file: ModelFile, distortion: ReadonlySignal<Distortion>): HTMLElement {
  async function measure(model: Uint8Array, signal: AbortSignal, moved: Distortion) {
    const lab = await mnist(signal);
    return { error: await lab.distortedError(model, moved), first: await lab.distortedAnswers(model, moved, EXAMPLES) };
  }
  const { result, busy, problem } = jobAbout(file, measure, distortion);
  const score = (): Child => [h("strong", percent(result.value?.error ?? NaN)), " ", words.misread];
  return h(
    "section.lesson-report",
    { "aria-busy": busy },
    h("h2", title),
    h("p", () => problem.value ?? (file.value ? score() : words.untrained)),
    h("ul", () => result.value?.first.map(example) ?? Array.from({ length: EXAMPLES }, () => h("li"))),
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
    computed(() => trainer.runs.value.find((run) => run.isDone && run.setup.fit.augment === augment)?.file.value);
  const distortion = computed(() => ({ ...UNDISTORTED, right: settings.right.value }));
  const views: StepLab["views"] = {
    train: () => h("div.lesson-pair", trainBar(trainer), trainStats(trainer)),
    tiles: () => {
      const model = loaded(() => trainer.current.value?.file.value);
      return weightsFigure(model, () => trainer.current.value?.name, 10, 4);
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
        analoguePanel(settings, whileShown(place.shown, { name: reader.shippedName, file })),
      ),
  };
  return { views, link: () => linkTo("digits", SCHEMA, valuesOf(settings)) };
}
