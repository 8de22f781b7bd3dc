import { computed, signal } from "@preact/signals-core";
import { mistakes as text } from "../../strings/digits-panels";
import { button, figure, h, job, read, type Live } from "../../ui";
import { testSet, withMnist, worker } from "../engine";
import type { NamedModel } from "../shelf";
import { DIGITS, imageButton, jobStatus, lead } from "./parts";

const PAGE = 30;

/** The confusion matrix of `model` on the test images. Its cells open the images behind them. */
export function mistakesPanel(
  model: Live<NamedModel | undefined>,
  send: (image: Uint8Array, caption: string) => void,
): HTMLElement {
  const testing = job(
    () => read(model)?.file,
    async (file, signal) => ({ file, ...testSet(await withMnist()), ...(await worker.until(signal).evaluate(file)) }),
  );
  const result = computed(() => (testing.result.value?.file === read(model)?.file ? testing.result.value : undefined));
  const limit = signal(PAGE);
  const countOf = (truth: number, answer: number): number => result.value?.confusion[10 * truth + answer] ?? 0;
  // A cell that is empty for this model has no button, so it must not go on filtering.
  const asked = signal<{ truth: number; answer: number }>();
  const picked = computed(() =>
    asked.value && countOf(asked.value.truth, asked.value.answer) ? asked.value : undefined,
  );
  const worst = computed(() => Math.max(1, ...(result.value?.confusion.filter((_, cell) => cell % 11) ?? [])));

  function cell(truth: number, answer: number): HTMLElement {
    const images = (): number => countOf(truth, answer);
    if (truth === answer) return h("td", { class: "digits-right" }, () => images() || "");
    const isPicked = (): boolean => picked.value?.truth === truth && picked.value.answer === answer;
    function click(): void {
      asked.value = isPicked() ? undefined : { truth, answer };
      limit.value = PAGE;
    }
    const props = {
      type: "button",
      hidden: () => images() === 0,
      style: () => `--heat: ${Math.round(6 + 38 * Math.sqrt(images() / worst.value))}%`,
      "aria-label": () => text.cell(truth, answer, images()),
      "aria-pressed": isPicked,
      on: { click },
    };
    return h("td", {}, h("button", props, images));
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
    const caption = text.caption(row, labels[row]);
    return h(
      "li",
      {},
      imageButton(image, text.send(labels[row], predictions[row]), () => send(image, caption)),
      h("span", { "aria-hidden": true }, `${labels[row]} → ${predictions[row]}`),
    );
  }

  const matrix = h(
    "table",
    { class: "digits-confusion" },
    h("caption", {}, text.axes),
    h(
      "tr",
      {},
      h("td"),
      DIGITS.map((answer) => h("th", { scope: "col" }, answer)),
    ),
    DIGITS.map((truth) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, truth),
        DIGITS.map((answer) => cell(truth, answer)),
      ),
    ),
  );
  const gallery = figure(
    { title: () => (picked.value ? text.some(picked.value) : text.all), caption: text.sendHint },
    h("ul", { class: "digits-gallery" }, () => misread.value.slice(0, limit.value).map(thumbnail)),
    () =>
      misread.value.length > limit.value &&
      button({ label: text.more, kind: "quiet", onClick: () => (limit.value += PAGE) }),
  );
  return h(
    "div",
    { class: "stack digits-testing" },
    lead(() => text.sentence(read(model)?.name, result.value?.error)),
    h("div", { class: "digits-mistakes", "aria-busy": testing.busy }, matrix, gallery),
    jobStatus(testing),
  );
}
