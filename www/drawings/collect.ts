// The pad, the model's answer to it, and the buttons that keep a drawing.
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { centredStrokes, symbolImage, type LabelledDrawing, type Strokes } from "goodness";
import { classKeys, digitCanvas, failure } from "../image-lab";
import { drawInk, PAD_SIDE, takeInk } from "../reader/ink";
import { drawings as text } from "../strings/drawings";
import { button, choicesOf, follow, h, progressBar, recall, remember, segmented, sharpCanvas, stable } from "../ui";
import { textInput, toggle, type Child } from "../ui";
import "./drawings.css";
import { pictureInput } from "./pictures";
import { classNames, LONGEST_NAME, model, project, trainedShare, training, tryChange } from "./project";

/** As many as a drawing in a project may have. */
const MOST_STROKES = 500;

function pad(strokes: Signal<Strokes>): HTMLCanvasElement {
  const canvas = sharpCanvas({ class: "drawings-pad", label: text.padLabel, draw: (on) => drawInk(on, strokes.value) });
  canvas.id = "pad";
  const show = (drawn: Strokes): unknown => (strokes.value = drawn);
  takeInk(canvas, { strokes, mostStrokes: MOST_STROKES, begin: show, extend: show });
  return canvas;
}

function answer(image: ReadonlySignal<Uint8Array | undefined>): HTMLElement {
  const name = computed(() => {
    if (!model.value || !image.value) return "";
    const label = model.value.recognise(image.value);
    return label === undefined ? text.noneOfThese : model.value.classNames[label];
  });
  const hint = (): string => (!model.value ? text.needsDrawings : image.value ? text.sees : text.ready);
  const status = (): Child =>
    failure(training) ?? (training.busy.value ? progressBar(text.training, trainedShare) : h("p.hint", hint));
  return h(
    "div.drawings-answer",
    h("p", { id: "prediction", role: "status" }, name),
    h("div.drawings-status", () => image.value && digitCanvas(image.value), h("div", status)),
  );
}

export type Collector = ReturnType<typeof collector>;

export function collector(prompt: Signal<boolean>) {
  const strokes = signal<Strokes>([]);
  const image = computed(() => symbolImage(strokes.value));
  const writer = signal(recall("sessionStorage", "writer") ?? "");
  follow(writer, (name) => remember("sessionStorage", "writer", name));
  const use = signal<keyof typeof text.uses>("learn");
  const asked = computed(() => (prompt.value ? project().prompt(writer.value, use.value === "test") : undefined));

  /** Returns how many were new, or nothing if they were refused. */
  function keep(found: LabelledDrawing[]): number | undefined {
    const drawings = found.map((each) => ({ ...each, writer: writer.value, test: use.value === "test" }));
    return tryChange((project) => project.add(drawings));
  }
  function keepPad(key: string): void {
    if (keep([{ label: asked.value?.label ?? key, strokes: strokes.value }]) !== undefined) strokes.value = [];
  }
  const legend = (): string => (asked.value ? text.please(asked.value.label, asked.value.number) : text.thisIs);
  const keys = stable(() => (asked.value ? [text.next] : classNames.value));

  const disabled = (): boolean => strokes.value.length === 0;
  const tools = h(
    "div.row",
    button({ label: text.clear, disabled, onClick: () => (strokes.value = []) }),
    button({ label: text.undoStroke, disabled, onClick: () => (strokes.value = strokes.value.slice(0, -1)) }),
  );
  const element = h(
    "div.stack.drawings-collect",
    h("div.drawings-sheet", pad(strokes), h("div.drawings-beside", answer(image), tools)),
    classKeys(legend, keys, disabled, keepPad),
    h(
      "div.controls",
      segmented({ ...text.use, key: "use", value: use, options: choicesOf(text.uses) }),
      textInput({ ...text.writer, key: "writer", value: writer, longest: LONGEST_NAME }),
      toggle({ ...text.prompt, value: prompt }),
      pictureInput(keep),
    ),
  );
  /** Puts a drawing of any size on the pad. */
  const show = (shown: Strokes): void => void (strokes.value = centredStrokes(shown, PAD_SIDE));
  return { element, strokes, image, show };
}
