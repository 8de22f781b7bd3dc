// Each class with its drawings. A drawing opens in a dialog, to be relabelled or deleted.
import { computed, signal } from "@preact/signals-core";
import { centredStrokes, type ProjectDrawing, type Strokes } from "goodness";
import { gallery, lead } from "../image-lab";
import { PAD_SIDE } from "../reader/ink";
import { drawings as text } from "../strings/drawings";
import {
  button,
  choicesOf,
  dialog,
  h,
  keyed,
  segmented,
  select,
  svg,
  twoWay,
  when,
  type Child,
  type Choice,
} from "../ui";
import { change, classNames, LONGEST_NAME, project, remove, summary, tryChange } from "./project";

const PAGE = 10;

export const classChoices = (): Choice<string>[] => classNames().map((name) => ({ value: name, label: name }));

/** A small picture of a drawing. */
export function sketch(strokes: Strokes): SVGElement {
  // A tap is a line of no length, which a round cap turns into a dot.
  const d = centredStrokes(strokes, PAD_SIDE).map((stroke) => `M${stroke.join("L")}h0`);
  const props = { viewBox: `0 0 ${PAD_SIDE} ${PAD_SIDE}`, "aria-hidden": true };
  return svg("svg.drawings-sketch", props, svg("path", { d: d.join("") }));
}

function editor(first: ProjectDrawing, close: () => void): Child {
  const { id, writer } = first;
  const now = (): ProjectDrawing => summary.value.drawings.find((each) => each.id === id) ?? first;
  const label = twoWay(
    () => now().label,
    (wanted) => change((project) => project.amend(id, wanted, now().test)),
  );
  const use = twoWay<keyof typeof text.uses>(
    () => (now().test ? "test" : "learn"),
    (wanted) => change((project) => project.amend(id, now().label, wanted === "test")),
  );
  function deleteIt(): void {
    remove((project) => project.removeDrawing(id));
    close();
  }
  return [
    h("figure.drawings-large", sketch(project().strokes(id)), h("figcaption", text.drawnBy(writer))),
    select({ ...text.itsClass, value: label, options: classChoices }),
    segmented({ ...text.itsUse, value: use, options: choicesOf(text.uses) }),
    h("div", button({ label: text.deleteDrawing, onClick: deleteIt })),
  ];
}

/** By place, not by name, so that renaming a class leaves the focus where it is. */
function card(place: number, thumbnail: (drawing: ProjectDrawing) => HTMLElement): HTMLElement {
  const group = computed(() => summary.value.classes.at(place));
  const name = computed(() => group.value?.name ?? "");
  const own = computed(() => summary.value.drawings.filter(({ label }) => label === name.value));
  const input = h("input", {
    type: "text",
    value: name,
    maxlength: LONGEST_NAME,
    "aria-label": text.nameOf(place + 1),
  });
  input.addEventListener("change", () => {
    tryChange((project) => project.rename(name.value, input.value));
    input.value = name.value;
  });
  const deleter = button({
    label: () => text.deleteClass(name.value),
    icon: "close",
    iconOnly: true,
    kind: "quiet",
    once: true,
    disabled: () => classNames().length <= 2,
    onClick: () => remove((project) => project.removeClass(name.value)),
  });
  const counts = h("span.hint", () => group.value && text.counts(group.value.learnt, group.value.tests));
  return h(
    "li",
    h("div.drawings-class-head", input, counts, deleter),
    gallery(own, thumbnail, PAGE, "drawings-gallery"),
  );
}

export function classesPanel(): HTMLElement {
  const opened = signal<ProjectDrawing>();
  const close = (): void => editing.element.close();
  const editing = dialog(text.drawing, () => when(opened, (drawing) => editor(drawing, close)));

  /** Kept, so that one more drawing does not build all the others again. */
  const thumbnails: Record<string, HTMLElement> = {};
  function thumbnail(drawing: ProjectDrawing): HTMLElement {
    const { id, label, test } = drawing;
    function click(): void {
      opened.value = drawing;
      editing.open();
    }
    const props = { type: "button", "aria-label": text.openDrawing(label, test), on: { click } };
    return (thumbnails[JSON.stringify(drawing)] ??= h(
      "li",
      h("button.digits-pick", props, sketch(project().strokes(id)), test && h("span", text.testMark)),
    ));
  }

  const cards = keyed(
    () => classNames().length,
    (length) => Array.from({ length }, (_, place) => card(place, thumbnail)),
  );
  const list = h("ul.drawings-classes", cards);
  function add(): void {
    let number = classNames().length + 1;
    while (classNames().includes(text.className(number))) number++;
    change((project) => project.add([{ label: text.className(number), strokes: [] }]));
    const input = list.querySelector<HTMLInputElement>(":scope > li:last-of-type input");
    input?.focus();
    input?.select();
  }
  const adder = button({ label: text.addClass, disabled: () => summary.value.isFull, onClick: add });
  return h("div.stack", lead(text.classesSentence), list, h("div", adder), editing.element);
}
