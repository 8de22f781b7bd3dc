import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { Evaluation } from "goodness";
import { mistakes as text } from "../../strings/digits-panels";
import { figure, h } from "../../ui";
import { gallery } from "./collect";
import { imageButton } from "./parts";

const PAGE = 30;

/** Test images with their labels, and a model's answers to them. */
export type Tested = Evaluation & { images: Uint8Array; labels: Uint8Array };

/** A confusion matrix whose cells open the images behind them. `send` gets the image that the user picks. */
export function confusionView(
  names: string[],
  result: ReadonlySignal<Tested | undefined>,
  send: (row: number, image: Uint8Array) => void,
): HTMLElement {
  const countOf = (truth: number, answer: number): number =>
    result.value?.confusion[names.length * truth + answer] ?? 0;
  // A cell that is empty for this model has no button, so it must not go on filtering.
  const asked = signal<{ truth: number; answer: number }>();
  const picked = computed(() =>
    asked.value && countOf(asked.value.truth, asked.value.answer) ? asked.value : undefined,
  );
  const worst = computed(() =>
    Math.max(1, ...(result.value?.confusion.filter((_, cell) => cell % (names.length + 1)) ?? [])),
  );

  function cell(truth: number, answer: number): HTMLElement {
    const images = (): number => countOf(truth, answer);
    if (truth === answer) return h("td.digits-right", () => images() || "");
    const isPicked = (): boolean => picked.value?.truth === truth && picked.value.answer === answer;
    const click = (): unknown => (asked.value = isPicked() ? undefined : { truth, answer });
    const props = {
      type: "button",
      hidden: () => images() === 0,
      style: () => `--heat: ${Math.round(6 + 38 * Math.sqrt(images() / worst.value))}%`,
      "aria-label": () => text.cell(names[truth], names[answer], images()),
      "aria-pressed": isPicked,
      on: { click },
    };
    return h("td", h("button", props, images));
  }

  const misread = computed(() => {
    const { labels = new Uint8Array(), predictions = [] } = result.value ?? {};
    const [all, only] = [[...labels.keys()].filter((row) => labels[row] !== predictions[row]), picked.value];
    return only ? all.filter((row) => labels[row] === only.truth && predictions[row] === only.answer) : all;
  });

  function thumbnail(row: number): HTMLElement | undefined {
    if (!result.value) return undefined;
    const { images, labels, predictions } = result.value;
    const image = images.subarray(784 * row, 784 * (row + 1));
    const [truth, answer] = [names[labels[row]], names[predictions[row]]];
    return h(
      "li",
      imageButton(image, text.send(truth, answer), () => send(row, image)),
      h("span", { "aria-hidden": true }, `${truth} → ${answer}`),
    );
  }

  const matrix = h(
    "table.digits-confusion",
    { style: `--classes: ${names.length}` },
    h("caption", text.axes),
    h(
      "tr",
      h("td"),
      names.map((name) => h("th", { scope: "col" }, h("span", name))),
    ),
    names.map((name, truth) =>
      h(
        "tr",
        h("th", { scope: "row" }, h("span", name)),
        names.map((_, answer) => cell(truth, answer)),
      ),
    ),
  );
  const images = figure(
    {
      title: () => (picked.value ? text.some(names[picked.value.truth], names[picked.value.answer]) : text.all),
      caption: text.sendHint,
    },
    gallery(() => misread.value, thumbnail, PAGE),
  );
  const hasWords = names.some((name) => [...name].length > 2);
  return h(
    "div.digits-mistakes",
    { "data-wide": hasWords || names.length > 10, "data-words": hasWords },
    h("div.digits-matrix", { tabindex: 0, role: "group", "aria-label": text.matrix }, matrix),
    images,
  );
}
