// The pad, the model's answer to it, and the buttons that keep a drawing.
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { symbolImage, type Strokes } from "goodness";
import { digitCanvas } from "../../digits/views/parts";
import { drawings as text } from "../../strings/drawings";
import { kit } from "../../strings/shell";
import { button, choicesOf, follow, h, keyed, progressBar, segmented, textInput, toggle, type Child } from "../../ui";
import { recall, remember } from "../../ui/storage";
import { pad } from "../pad";
import { LONGEST_NAME, merged, tidyName } from "../project";
import type { Recogniser } from "../recogniser";
import type { Workbench } from "../workbench";

function answer({ model, training, share }: Recogniser, image: ReadonlySignal<Uint8Array | undefined>): HTMLElement {
  const name = computed(() => {
    if (!model.value || !image.value) return "";
    const label = model.value.recognise(image.value);
    return label === undefined ? text.noneOfThese : model.value.classNames[label];
  });
  function status(): Child {
    const { busy, problem, retry } = training;
    if (problem.value) return [h("p", { role: "alert" }, problem.value), button({ label: kit.retry, onClick: retry })];
    if (busy.value) return progressBar(text.training, share);
    return h("p", { class: "hint" }, () => (!model.value ? text.needsDrawings : image.value ? text.sees : text.ready));
  }
  return h(
    "div",
    { class: "drawings-answer" },
    h("p", { id: "prediction", role: "status" }, name),
    h("div", { class: "drawings-status" }, () => image.value && digitCanvas(image.value), h("div", {}, status)),
  );
}

export function collector(
  bench: Workbench,
  recogniser: Recogniser,
  prompt: Signal<boolean>,
): { element: HTMLElement; image: ReadonlySignal<Uint8Array | undefined>; show: (strokes: Strokes) => void } {
  const strokes = signal<Strokes>([]);
  const image = computed(() => symbolImage(strokes.value));
  const writer = signal(recall("sessionStorage", "writer") ?? "");
  follow(writer, (name) => remember("sessionStorage", "writer", name));
  const use = signal<keyof typeof text.uses>("learn");
  const isBlank = (): boolean => strokes.value.length === 0;

  /** How many of this class the present person has drawn, for the present use. */
  const drawn = (label: string): number =>
    bench.project.value.drawings.filter(
      (each) => each.label === label && each.writer === tidyName(writer.value) && each.test === (use.value === "test"),
    ).length;

  function keep(label: string): void {
    const drawing = { label, writer: tidyName(writer.value), test: use.value === "test", strokes: strokes.value };
    if (bench.change((project) => merged(project, { classes: [], drawings: [drawing] }))) strokes.value = [];
  }

  const classes = (): string[] => bench.project.value.classes;
  const key = (name: string): HTMLElement => button({ label: name, disabled: isBlank, onClick: () => keep(name) });
  const keys = (): Child => [
    h("legend", {}, text.thisIs),
    h(
      "div",
      {},
      keyed(
        () => JSON.stringify(classes()),
        () => classes().map(key),
      ),
    ),
  ];
  const next = computed(() =>
    classes().reduce((best, name) => (drawn(name) < drawn(best) ? name : best), classes()[0]),
  );
  const prompting = (): Child => [
    h("legend", {}, () => text.please(next.value, drawn(next.value) + 1)),
    h(
      "div",
      {},
      button({
        label: text.next,
        kind: "primary",
        disabled: () => isBlank() || !next.value,
        onClick: () => keep(next.value),
      }),
    ),
  ];

  const element = h(
    "div",
    { class: "stack drawings-collect" },
    h(
      "div",
      { class: "drawings-sheet" },
      pad(strokes),
      h(
        "div",
        { class: "drawings-beside" },
        answer(recogniser, image),
        h(
          "div",
          { class: "row" },
          button({ label: text.clear, disabled: isBlank, onClick: () => (strokes.value = []) }),
          button({
            label: text.undoStroke,
            disabled: isBlank,
            onClick: () => (strokes.value = strokes.value.slice(0, -1)),
          }),
        ),
      ),
    ),
    h(
      "fieldset",
      { class: "drawings-keys" },
      keyed(
        () => prompt.value,
        (isPrompting) => (isPrompting ? prompting() : keys()),
      ),
    ),
    h(
      "div",
      { class: "controls" },
      segmented({ ...text.use, key: "use", value: use, options: choicesOf(text.uses) }),
      textInput({ ...text.writer, key: "writer", value: writer, longest: LONGEST_NAME }),
      toggle({ ...text.prompt, value: prompt }),
    ),
  );
  return { element, image, show: (shown) => (strokes.value = shown) };
}
