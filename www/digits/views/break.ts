import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { distortDigits, drawStrokes, type Distortion } from "goodness";
import { PAD_SIDE, type Reader } from "../../reader";
import { answerFrom } from "../../reader/verdict";
import type { Settings } from "../../shell/settings";
import { breaking as text } from "../../strings/digits-panels";
import { button, fixed, h, percent, read, slider, toggle, type Child, type Live } from "../../ui";
import { withMnist, worker } from "../engine";
import { job, type Job } from "../../ui/job";
import { AUGMENTS, setupOf, type SCHEMA } from "../settings";
import { loaded } from "../shelf";
import { digitCanvas, jobStatus, lead } from "./parts";

const RIVALS = ["perceptron", "quick", "mlp"] as const;
type Augment = (typeof AUGMENTS)[number];
/** As far as the paper shifts its images. */
const MENDING_JITTER = 2;

export const UNSPOILT: Distortion = { right: 0, down: 0, turn: 0, thicken: 0, noise: 0 };

/** The error of each of `files` on 1,000 test images that have been spoilt. Files that are missing give NaN. */
export function distortedErrors(
  files: Live<(Uint8Array | undefined)[] | undefined>,
  distortion: Live<Distortion>,
): Job<number[]> {
  return job(
    () => {
      const models = read(files);
      return models?.some(Boolean) ? { models, spoil: read(distortion) } : undefined;
    },
    async ({ models, spoil }) => {
      await withMnist();
      const errors = await worker.distortedErrors(
        models.flatMap((file) => (file ? [file] : [])),
        spoil,
      );
      return models.map((file) => (file && errors.shift()) ?? NaN);
    },
  );
}

function controls({ right, down, turn, thicken, noise, centre }: Settings<typeof SCHEMA>, isInk: () => boolean): Child {
  return [
    slider({ ...text.right, value: right, min: -8, max: 8, format: text.pixels }),
    slider({ ...text.down, value: down, min: -8, max: 8, format: text.pixels }),
    slider({ ...text.turn, value: turn, min: -90, max: 90, step: 5, format: (angle) => `${fixed(angle, 0)}°` }),
    slider({ ...text.thicken, value: thicken, min: -1, max: 3, step: 0.25, format: text.pixels }),
    slider({ ...text.noise, value: noise, min: 0, max: 0.6, step: 0.05, format: (share) => percent(share, 0) }),
    toggle({ ...text.centre, value: centre, disabled: () => !isInk() }),
  ];
}

/** Three learners, each trained three ways, reading the pad's digit and the test images as they are spoilt. */
export function breakPanel(
  settings: Settings<typeof SCHEMA>,
  reader: Reader,
  shown: ReadonlySignal<boolean>,
): HTMLElement {
  const { right, down, turn, thicken, noise, centre } = settings;
  const distortion = computed(() => ({
    right: right.value,
    down: down.value,
    turn: turn.value,
    thicken: thicken.value,
    noise: noise.value,
  }));
  const isInk = (): boolean => reader.strokes.value.length > 0;
  const image = computed(() => {
    if (!shown.value) return undefined;
    const plain =
      isInk() && !centre.value ? drawStrokes(reader.strokes.value, undefined, PAD_SIDE) : reader.image.value;
    return plain && distortDigits(plain, distortion.value);
  });

  const wanted = signal<Augment[]>(["none"]);
  const cells = AUGMENTS.flatMap((augment) =>
    RIVALS.map((preset) => ({ augment, preset, file: signal<Uint8Array>() })),
  );
  const training = job(
    () => (shown.value ? wanted.value : undefined),
    async (augments, signal) => {
      await withMnist();
      for (const { augment, preset, file } of cells) {
        if (file.peek() || !augments.includes(augment) || signal.aborted) continue;
        const { model, fit } = setupOf({ preset, augment });
        file.value = await worker.fit({ model, fit: { ...fit, jitter: MENDING_JITTER } });
      }
    },
  );
  const testing = distortedErrors(() => (shown.value ? cells.map(({ file }) => file.value) : undefined), distortion);

  function verdict(index: number): HTMLElement {
    const model = loaded(cells[index].file);
    const answer = computed(() => image.value && model.value && answerFrom(model.value.goodness(image.value)));
    const error = (): number => testing.result.value?.[index] ?? NaN;
    return h(
      "td",
      {},
      h(
        "div",
        { class: "digits-verdict" },
        h("strong", {}, () => (answer.value ? `${answer.value.digit}${answer.value.unsure ? "?" : ""}` : "–")),
        h("span", {}, () => text.wrong(error())),
        h("i", { style: () => `--share: ${error() || 0}` }),
      ),
    );
  }

  function row(augment: Augment, at: number): HTMLElement {
    const verdicts = RIVALS.map((_, column) => verdict(at * RIVALS.length + column));
    const mend = (): void => void (wanted.value = [...wanted.value, augment]);
    const offer = augment !== "none" && h("td", { colspan: 3 }, button({ label: text.mend[augment], onClick: mend }));
    const isWanted = computed(() => wanted.value.includes(augment));
    return h("tr", {}, h("th", { scope: "row" }, text.rows[augment]), () => (isWanted.value ? verdicts : offer));
  }

  const table = h(
    "table",
    { class: "digits-rivals", "aria-busy": testing.busy },
    h("caption", {}, text.tableHint),
    h(
      "tr",
      {},
      h("th", { scope: "col" }, text.trainedOn),
      RIVALS.map((name) => h("th", { scope: "col" }, text.rivals[name])),
    ),
    AUGMENTS.map(row),
  );
  const spoilt = h(
    "figure",
    { class: "digits-spoilt" },
    () => digitCanvas(image.value ?? new Uint8Array(784)),
    h("figcaption", {}, () => (image.value ? text.spoilt : text.drawFirst)),
  );
  const failed = computed(() => Boolean(testing.problem.value));
  return h(
    "div",
    { class: "stack" },
    lead(text.sentence),
    h("div", { class: "controls digits-controls" }, controls(settings, isInk)),
    h("div", { class: "digits-break" }, spoilt, table),
    () => (failed.value ? jobStatus(testing) : jobStatus(training, () => text.training)),
  );
}
