import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { distortDigits, drawStrokes, type Distortion } from "goodness";
import { PAD_SIDE, type Reader } from "../../reader";
import { answerFrom } from "../../reader/verdict";
import type { Settings } from "../../shell/settings";
import { digits } from "../../strings/digits";
import { breaking as text } from "../../strings/digits-panels";
import { button, fixed, follow, h, job, keyed, percent, read, slider, toggle, untilChanged } from "../../ui";
import type { Child, Job, Live } from "../../ui";
import { withMnist, worker } from "../engine";
import { loaded } from "../loaded";
import { setupOf, type SCHEMA } from "../settings";
import { addModel, savedModels, SHIPPED, type Shelf } from "../shelf";
import { digitCanvas, errand, jobStatus, lead } from "./parts";

const MOST_COMPARED = 4;
const OTHER_LEARNERS = ["perceptron", "mlp"] as const;

export const UNDISTORTED: Distortion = { right: 0, down: 0, turn: 0, thicken: 0, noise: 0 };

/** The error of the model in `file` on 1,000 distorted test images. It is NaN unless it is about that very model. */
export function distortedError(file: Live<Uint8Array | undefined>, distortion: Live<Distortion>): Job<number> {
  const model = computed(() => read(file));
  const testing = job(
    () => model.value && { model: model.value, distortion: read(distortion) },
    async ({ model, distortion }, signal) => {
      await withMnist();
      return { model, error: await worker.until(signal).distortedError(model, distortion) };
    },
  );
  const found = testing.result;
  return { ...testing, result: computed(() => (found.value?.model === model.value ? found.value?.error : undefined)) };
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

function errorCell({ result, busy }: Job<number>): HTMLElement {
  return h(
    "td",
    { "aria-busy": busy },
    h("span", {}, () => percent(result.value ?? NaN)),
    h("i", { style: () => `--share: ${result.value ?? 0}` }),
  );
}

/** The chosen model, and the last few before it, reading the pad's digit and the test images as they are distorted. */
export function breakPanel(
  settings: Settings<typeof SCHEMA>,
  reader: Reader,
  shelf: Shelf,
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

  const compared = signal<string[]>([]);
  function compare(id: string): void {
    if (compared.peek().includes(id)) return;
    const all = [...compared.peek(), id];
    const oldest = all.length > MOST_COMPARED && all.find((other) => other !== shelf.chosen.peek());
    compared.value = all.filter((other) => other !== oldest);
  }
  follow<string | undefined>(
    () => (shown.value ? shelf.present.value?.id : undefined),
    (id) => id && compare(id),
  );
  const exists = (id: string): boolean => id === SHIPPED || savedModels().some((item) => item.id === id);

  const fixing = errand(async () => {
    const start = shelf.present.peek();
    if (!start) return;
    const [asked, sameChoice] = [distortion.peek(), untilChanged(shelf.chosen)];
    await withMnist();
    const file = await worker.api.fix(start.file, asked);
    const { id } = await addModel(text.fixedName, text.fixedFrom(start.name, asked), { file });
    compare(id);
    if (!sameChoice.aborted) shelf.chosen.value = id;
  });
  const comparing = errand(async () => {
    await withMnist();
    for (const preset of OTHER_LEARNERS) {
      const setup = setupOf({ preset });
      const { file, status } = await worker.api.fit(setup);
      const about = digits.aboutRun(setup, status);
      const same = savedModels().find((item) => item.about === about);
      compare((same ?? (await addModel(text.learners[preset], about, { file, run: { setup, status } }))).id);
    }
  });

  function row(id: string): Child {
    const saved = shelf.modelOf(id);
    const file = (): Uint8Array | undefined => (shown.value ? saved.value?.file : undefined);
    const model = loaded(file);
    const answer = computed(() => image.value && model.value && answerFrom(model.value.goodness(image.value)));
    const [plain, distorted] = [distortedError(file, UNDISTORTED), distortedError(file, distortion)];
    const retry = (): void => [plain, distorted].forEach((each) => each.retry());
    return [
      h(
        "tr",
        { "aria-current": () => shelf.chosen.value === id },
        h("th", { scope: "row" }, () => saved.value?.name),
        h(
          "td",
          {},
          h("strong", {}, () => text.answer(answer.value?.digit, answer.value?.unsure)),
        ),
        errorCell(plain),
        errorCell(distorted),
      ),
      () => distorted.problem.value && h("tr", {}, h("td", { colspan: 4 }, jobStatus({ ...distorted, retry }))),
    ];
  }

  const table = h(
    "table",
    { class: "digits-rivals" },
    h("caption", {}, text.tableHint),
    h(
      "tr",
      {},
      text.columns.map((name) => h("th", { scope: "col" }, name)),
    ),
    keyed(
      () => compared.value.filter(exists).join(),
      () => compared.value.filter(exists).map(row),
    ),
  );
  const picture = h(
    "figure",
    { class: "digits-distorted" },
    () => digitCanvas(image.value ?? new Uint8Array(784)),
    h("figcaption", {}, () => (image.value ? text.distorted : text.drawFirst)),
  );
  const busy = computed(() => fixing.busy.value || comparing.busy.value);
  const isPlain = (): boolean => Object.values(distortion.value).every((amount) => amount === 0);
  return h(
    "div",
    { class: "stack" },
    lead(text.sentence),
    h("div", { class: "controls digits-controls" }, controls(settings, isInk)),
    h("div", { class: "digits-break" }, picture, table),
    h(
      "div",
      { class: "digits-bar" },
      button({
        label: text.fix,
        kind: "primary",
        disabled: () => busy.value || isPlain() || !shelf.present.value,
        onClick: fixing.start,
      }),
      button({ label: text.compare, disabled: busy, onClick: comparing.start }),
      h("p", { class: "hint" }, () => (isPlain() ? text.fixNeedsDistortion : text.fixHint(shelf.present.value?.name))),
    ),
    jobStatus({ busy }, () => text.training),
  );
}
