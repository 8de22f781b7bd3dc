import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { AnsweredImage, Mistakes } from "goodness";
import { mistakes as text } from "../strings/digits-panels";
import { dataTable, figure, h, scroller, tableRow, when } from "../ui";
import { gallery, thumbnail } from "./parts";

const PAGE = 30;

type Cell = { truth: number; answer: number };

/** A confusion matrix whose cells open the images behind them. `send` gets the image that the user picks. */
export function confusionView(
  names: string[],
  mistakes: ReadonlySignal<Mistakes | undefined>,
  send: (image: AnsweredImage) => void,
): HTMLElement {
  const countIn = ({ truth, answer }: Cell): number => mistakes.value?.confusion[truth]?.[answer] ?? 0;
  const asked = signal<Cell>();
  // A cell that is empty for this model has no button, so it must not go on filtering.
  const picked = computed(() => (asked.value && countIn(asked.value) > 0 ? asked.value : undefined));
  const isPicked = ({ truth, answer }: Cell): boolean =>
    picked.value?.truth === truth && picked.value.answer === answer;

  function cellView(cell: Cell): HTMLElement {
    const images = (): number => countIn(cell);
    if (cell.truth === cell.answer) return h("td.digits-right", () => images() || "");
    const props = {
      type: "button",
      hidden: () => images() === 0,
      style: () => `--heat: ${Math.round(6 + 38 * Math.sqrt(images() / (mistakes.value?.worst || 1)))}%`,
      "aria-label": () => text.cell(names[cell.truth], names[cell.answer], images()),
      "aria-pressed": () => isPicked(cell),
      on: { click: () => (asked.value = isPicked(cell) ? undefined : cell) },
    };
    return h("button", props, images);
  }
  const heading = (name: string): HTMLElement => h("span", name);
  const rows = names.map((name, truth) =>
    tableRow([heading(name), ...names.map((_, answer) => cellView({ truth, answer }))]),
  );
  const matrix = dataTable("digits-confusion", [h("td"), ...names.map(heading)], rows, text.axes);

  const misread = computed(() => (mistakes.value?.misread ?? []).filter((each) => !picked.value || isPicked(each)));
  function mistake(each: AnsweredImage): HTMLElement {
    const [truth, answer] = [names[each.truth], names[each.answer]];
    return thumbnail(each.image, `${truth} → ${answer}`, text.send(truth, answer), () => send(each));
  }
  const title = (): string =>
    picked.value ? text.some(names[picked.value.truth], names[picked.value.answer]) : text.all;

  const hasMistakes = (): boolean => misread.value.length > 0;
  const hasWords = names.some((name) => [...name].length > 2);
  return h(
    "div.digits-mistakes",
    { "data-wide": hasWords || names.length > 10, "data-words": hasWords, style: `--classes: ${names.length}` },
    scroller("digits-matrix", text.matrix, matrix),
    when(hasMistakes, () => figure({ title, caption: text.sendHint }, gallery(misread, mistake, PAGE))),
  );
}
