// Break it, for digits or for a project's own classes: models read the pad and test images as they are distorted.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import { distortDigits, drawStrokes, type Distortion, type Strokes } from "goodness";
import { PAD_SIDE } from "../../reader/ink";
import { answerFrom } from "../../reader/verdict";
import type { Settings } from "../../shell/settings";
import { breaking as text } from "../../strings/digits-panels";
import { button, fixed, h, job, keyed, percent, read, slider, toggle, type Child, type Job, type Live } from "../../ui";
import { loaded } from "../loaded";
import type { DISTORTIONS } from "../settings";
import { digitCanvas, errand, jobStatus, lead } from "./parts";

export const UNDISTORTED: Distortion = { right: 0, down: 0, turn: 0, thicken: 0, noise: 0 };

/** Some test images, which can measure a model's error on a distorted copy of themselves. */
export interface Tester {
  error: (file: Uint8Array, distortion: Distortion, signal: AbortSignal) => Promise<number>;
}

/** The error of the model in `file`. There is no result unless it is about that very model, and those images. */
export function errorOn(
  tester: Live<Tester | undefined>,
  file: Live<Uint8Array | undefined>,
  distortion: Live<Distortion>,
): Job<number> {
  const model = computed(() => read(file));
  const pair = computed(() => {
    const images = read(tester);
    return model.value && images && { model: model.value, images };
  });
  const testing = job(
    () => pair.value && { pair: pair.value, distortion: read(distortion) },
    async ({ pair, distortion }, signal) => ({ pair, error: await pair.images.error(pair.model, distortion, signal) }),
  );
  const found = testing.result;
  return { ...testing, result: computed(() => (found.value?.pair === pair.value ? found.value?.error : undefined)) };
}

interface Options {
  settings: Settings<typeof DISTORTIONS>;
  pad: { strokes: ReadonlySignal<Strokes>; image: ReadonlySignal<Uint8Array | undefined> };
  shown: ReadonlySignal<boolean>;
  tester: Live<Tester | undefined>;
  /** The models to compare, and the one that answers the pad. */
  ids: () => string[];
  chosen: Live<string | undefined>;
  modelOf: (id: string) => ReadonlySignal<{ name: string; file: Uint8Array } | undefined>;
  /** Trains a copy of the chosen model. */
  fix: (distortion: Distortion) => Promise<void>;
  /** Trains more models to compare. */
  addRivals?: () => Promise<void>;
  caption: Live<string>;
  fixHint: Live<string>;
}

function controls({ right, down, turn, thicken, noise, centre }: Options["settings"], isInk: () => boolean): Child {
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
    h("span", () => percent(result.value ?? NaN)),
    h("i", { style: () => `--share: ${result.value ?? 0}` }),
  );
}

export function breakView(options: Options): HTMLElement {
  const { settings, pad, shown, tester, ids, chosen, addRivals } = options;
  const { right, down, turn, thicken, noise, centre } = settings;
  const distortion = computed(() => ({
    right: right.value,
    down: down.value,
    turn: turn.value,
    thicken: thicken.value,
    noise: noise.value,
  }));
  const isInk = (): boolean => pad.strokes.value.length > 0;
  const image = computed(() => {
    if (!shown.value) return undefined;
    const plain = isInk() && !centre.value ? drawStrokes(pad.strokes.value, undefined, PAD_SIDE) : pad.image.value;
    return plain && distortDigits(plain, distortion.value);
  });

  function row(id: string): Child {
    const saved = options.modelOf(id);
    const file = (): Uint8Array | undefined => (shown.value ? saved.value?.file : undefined);
    const model = loaded(file);
    function answer(): string {
      if (!image.value || !model.value) return "–";
      const { digit, unsure } = answerFrom(model.value.goodness(image.value));
      return `${model.value.classNames[digit] ?? digit}${unsure ? "?" : ""}`;
    }
    const [plain, distorted] = [errorOn(tester, file, UNDISTORTED), errorOn(tester, file, distortion)];
    const retry = (): void => [plain, distorted].forEach((each) => each.retry());
    return [
      h(
        "tr",
        { "aria-current": () => read(chosen) === id },
        h("th", { scope: "row" }, () => saved.value?.name),
        h("td", h("strong", answer)),
        errorCell(plain),
        errorCell(distorted),
      ),
      () => distorted.problem.value && h("tr", h("td", { colspan: 4 }, jobStatus({ ...distorted, retry }))),
    ];
  }

  const head = text.columns.map((name) => h("th", { scope: "col" }, name));
  const rows = keyed(
    () => ids().join(),
    () => ids().map(row),
  );
  const table = h("table.digits-rivals", h("caption", options.caption), h("tr", head), rows);
  const picture = h(
    "figure.digits-distorted",
    () => digitCanvas(image.value ?? new Uint8Array(784)),
    h("figcaption", () => (image.value ? text.distorted : text.drawFirst)),
  );

  const fixing = errand(() => options.fix(distortion.peek()));
  const comparing = addRivals && errand(addRivals);
  const busy = computed(() => fixing.busy.value || !!comparing?.busy.value);
  const isPlain = (): boolean => Object.values(distortion.value).every((amount) => amount === 0);
  const cannotFix = (): boolean => busy.value || isPlain() || !read(chosen);
  const bar = h(
    "div.digits-bar",
    button({ label: text.fix, kind: "primary", disabled: cannotFix, onClick: fixing.start }),
    comparing && button({ label: text.compare, disabled: busy, onClick: comparing.start }),
    h("p.hint", () => (isPlain() ? text.fixNeedsDistortion : read(options.fixHint))),
  );
  return h(
    "div.stack",
    lead(text.sentence),
    h("div.controls.digits-controls", controls(settings, isInk)),
    h("div.digits-break", picture, table),
    bar,
    jobStatus({ busy }, () => text.training),
  );
}
