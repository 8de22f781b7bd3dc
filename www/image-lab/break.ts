// Break it: models read the pad, and test images, as they are distorted.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import { distortDigits, drawStrokes, type Distortion, type Strokes } from "goodness";
import { PAD_SIDE } from "../reader/ink";
import { answerFrom } from "../reader/verdict";
import { decimal, flag, integer, valuesOf, type Settings } from "../shell/settings";
import { breaking as text } from "../strings/digits-panels";
import { button, dataTable, fixed, h, keyed, percent, read, slider, stable, tableRow, together, toggle } from "../ui";
import type { Child, Job, Live } from "../ui";
import { digitCanvas, lead, whileShown, type Shown } from "./parts";
import { errand, jobAbout, jobStatus, loaded } from "./work";

export const UNDISTORTED: Distortion = { right: 0, down: 0, turn: 0, thicken: 0, noise: 0 };

export const DISTORTIONS = {
  right: integer(0, -8, 8),
  down: integer(0, -8, 8),
  turn: integer(0, -90, 90),
  thicken: decimal(0, -1, 3),
  noise: decimal(0, 0, 0.6),
  centre: flag(true),
};

interface Options<Images> {
  settings: Settings<typeof DISTORTIONS>;
  pad: { strokes: Live<Strokes>; image: Live<Uint8Array | undefined> };
  shown: Shown;
  /** Stands for the test images, if there are any. */
  images: Live<Images | undefined>;
  error: (images: Images, file: Uint8Array, distortion: Distortion, signal: AbortSignal) => Promise<number>;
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

function errorCell({ result, busy }: Job<number>): HTMLElement {
  const error = h("span", () => percent(result.value ?? NaN));
  return h("td", { "aria-busy": busy }, error, h("i", { style: () => `--share: ${result.value ?? 0}` }));
}

export function breakView<Images>(options: Options<Images>): HTMLElement {
  const { pad, shown, ids, chosen, addRivals } = options;
  const { right, down, turn, thicken, noise, centre } = options.settings;
  const distortion = computed(() =>
    valuesOf<Omit<typeof DISTORTIONS, "centre">>({ right, down, turn, thicken, noise }),
  );
  const isInk = (): boolean => read(pad.strokes).length > 0;
  const image = whileShown(shown, () => {
    const plain = isInk() && !centre.value ? drawStrokes(read(pad.strokes), undefined, PAD_SIDE) : read(pad.image);
    return plain && distortDigits(plain, distortion.value);
  });

  function row(id: string): Child {
    const saved = options.modelOf(id);
    const file = whileShown(shown, () => saved.value?.file);
    const model = loaded(file);
    function answer(): string {
      if (!image.value || !model.value) return "–";
      const { digit, unsure } = answerFrom(model.value.goodness(image.value));
      return `${model.value.classNames[digit] ?? digit}${unsure ? "?" : ""}`;
    }
    const subject = computed(() => {
      const images = file.value && read(options.images);
      return file.value && images ? { images, file: file.value } : undefined;
    });
    const errorWith = (amounts: Live<Distortion>): Job<number> =>
      jobAbout(subject, ({ images, file }, signal, asked) => options.error(images, file, asked, signal), amounts);
    const [plain, distorted] = [errorWith(UNDISTORTED), errorWith(distortion)];
    const both = together([distorted, plain]);
    const cells = [() => saved.value?.name, h("strong", answer), errorCell(plain), errorCell(distorted)];
    return [
      tableRow(cells, { "aria-current": () => read(chosen) === id }),
      () => both.problem.value && h("tr", h("td", { colspan: 4 }, jobStatus(both))),
    ];
  }
  const rows = keyed(stable(ids), (all) => all.map(row));

  const fixing = errand(() => options.fix(distortion.peek()));
  const comparing = addRivals && errand(addRivals);
  const busy = computed(() => fixing.busy.value || !!comparing?.busy.value);
  const isPlain = (): boolean => Object.values(distortion.value).every((amount) => amount === 0);
  const cannotFix = (): boolean => busy.value || isPlain() || !read(chosen);
  return h(
    "div.stack",
    lead(text.sentence),
    h(
      "div.controls.digits-controls",
      slider({ ...text.right, value: right, min: -8, max: 8, format: text.pixels }),
      slider({ ...text.down, value: down, min: -8, max: 8, format: text.pixels }),
      slider({ ...text.turn, value: turn, min: -90, max: 90, step: 5, format: (angle) => `${fixed(angle, 0)}°` }),
      slider({ ...text.thicken, value: thicken, min: -1, max: 3, step: 0.25, format: text.pixels }),
      slider({ ...text.noise, value: noise, min: 0, max: 0.6, step: 0.05, format: (share) => percent(share, 0) }),
      toggle({ ...text.centre, value: centre, disabled: () => !isInk() }),
    ),
    h(
      "div.digits-break",
      h(
        "figure.digits-distorted",
        () => digitCanvas(image.value ?? new Uint8Array(784)),
        h("figcaption", () => (image.value ? text.distorted : text.drawFirst)),
      ),
      dataTable("digits-rivals", text.columns, rows, options.caption),
    ),
    h(
      "div.digits-bar",
      button({ label: text.fix, kind: "primary", disabled: cannotFix, onClick: fixing.start }),
      comparing && button({ label: text.compare, disabled: busy, onClick: comparing.start }),
      h("p.hint", () => (isPlain() ? text.fixNeedsDistortion : read(options.fixHint))),
    ),
    jobStatus({ busy }, text.training),
  );
}
