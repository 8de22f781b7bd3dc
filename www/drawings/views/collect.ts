// The pad, the model's answer to it, and the buttons that keep a drawing.
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { symbolImage, type Strokes } from "goodness";
import { classKeys } from "../../digits/views/collect";
import { digitCanvas } from "../../digits/views/parts";
import { drawInk, takeInk } from "../../reader/ink";
import { drawings as text } from "../../strings/drawings";
import { kit } from "../../strings/shell";
import { button, choicesOf, follow, h, notify, progressBar, segmented, sharpCanvas } from "../../ui";
import { textInput, toggle, type Child } from "../../ui";
import { recall, remember } from "../../ui/storage";
import { LONGEST_NAME, merged, tidyName } from "../project";
import type { Recogniser } from "../recogniser";
import { onPad } from "../sketch";
import type { Workbench } from "../workbench";
import { pictureInput } from "./pictures";

/** As many as a drawing in a project may have. */
const MOST_STROKES = 500;

export interface Collector {
  element: HTMLElement;
  strokes: ReadonlySignal<Strokes>;
  image: ReadonlySignal<Uint8Array | undefined>;
  /** Puts a drawing of any size on the pad. */
  show: (strokes: Strokes) => void;
}

function pad(strokes: Signal<Strokes>): HTMLCanvasElement {
  const canvas = sharpCanvas({ class: "drawings-pad", label: text.padLabel, draw: (on) => drawInk(on, strokes.value) });
  canvas.id = "pad";
  const show = (drawn: Strokes): unknown => (strokes.value = drawn);
  takeInk(canvas, { strokes, mostStrokes: MOST_STROKES, begin: show, extend: show });
  return canvas;
}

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
    return h("p.hint", () => (!model.value ? text.needsDrawings : image.value ? text.sees : text.ready));
  }
  return h(
    "div.drawings-answer",
    h("p", { id: "prediction", role: "status" }, name),
    h("div.drawings-status", () => image.value && digitCanvas(image.value), h("div", status)),
  );
}

export function collector(bench: Workbench, recogniser: Recogniser, prompt: Signal<boolean>): Collector {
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

  /** Returns whether that could be done. */
  function keep(found: { label: string; strokes: Strokes }[]): boolean {
    const drawings = found.map((each) => ({ ...each, writer: tidyName(writer.value), test: use.value === "test" }));
    return bench.change((project) => merged(project, { classes: found.map(({ label }) => label), drawings }));
  }
  function keepFromPictures(found: Parameters<typeof keep>[0]): boolean {
    const before = bench.project.value.drawings.length;
    if (!keep(found)) return false;
    notify(text.added(bench.project.value.drawings.length - before));
    return true;
  }

  const classes = (): string[] => bench.project.value.classes;
  const next = computed(() =>
    classes().reduce((best, name) => (drawn(name) < drawn(best) ? name : best), classes()[0]),
  );
  function keepFromPad(place: number): void {
    const label = prompt.value ? next.value : classes()[place];
    if (label && keep([{ label, strokes: strokes.value }])) strokes.value = [];
  }
  const legend = (): string => (prompt.value ? text.please(next.value, drawn(next.value) + 1) : text.thisIs);

  const undoStroke = (): unknown => (strokes.value = strokes.value.slice(0, -1));
  const tools = h(
    "div.row",
    button({ label: text.clear, disabled: isBlank, onClick: () => (strokes.value = []) }),
    button({ label: text.undoStroke, disabled: isBlank, onClick: undoStroke }),
  );
  const element = h(
    "div.stack.drawings-collect",
    h("div.drawings-sheet", pad(strokes), h("div.drawings-beside", answer(recogniser, image), tools)),
    classKeys(legend, () => (prompt.value ? [text.next] : classes()), isBlank, keepFromPad),
    h(
      "div.controls",
      segmented({ ...text.use, key: "use", value: use, options: choicesOf(text.uses) }),
      textInput({ ...text.writer, key: "writer", value: writer, longest: LONGEST_NAME }),
      toggle({ ...text.prompt, value: prompt }),
      pictureInput(classes, keepFromPictures),
    ),
  );
  return { element, strokes, image, show: (shown) => (strokes.value = onPad(shown)) };
}
