// Each class with its drawings. A drawing opens in a dialog, to be relabelled or deleted.
import { computed, signal } from "@preact/signals-core";
import { centredStrokes, type ProjectDrawing, type Strokes } from "goodness";
import { gallery, lead, pick } from "../image-lab";
import { PAD_SIDE } from "../reader/ink";
import { drawings as text } from "../strings/drawings";
import { button, choicesOf, dialog, h, keyed, segmented, select, stable, svg, twoWay, when } from "../ui";
import type { Child, Choice } from "../ui";
import { change, classNames, LONGEST_NAME, remove, strokesOf, summary, tryChange } from "./project";

const PAGE = 10;

export const classChoices = (): Choice<string>[] => classNames.value.map((name) => ({ value: name, label: name }));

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
    h("figure.drawings-large", sketch(strokesOf(id)), h("figcaption", text.drawnBy(writer))),
    select({ ...text.itsClass, value: label, options: classChoices }),
    segmented({ ...text.itsUse, value: use, options: choicesOf(text.uses) }),
    h("div", button({ label: text.deleteDrawing, onClick: deleteIt })),
  ];
}

/** By place, not by name, so that renaming a class leaves the focus where it is. */
function card(place: number, edit: (drawing: ProjectDrawing) => void): HTMLElement {
  const group = computed(() => summary.value.classes.at(place));
  const name = computed(() => group.value?.name ?? "");
  const own = stable(() => summary.value.drawings.filter(({ label }) => label === name.value));
  function thumbnail(drawing: ProjectDrawing): HTMLElement {
    const picture = [sketch(strokesOf(drawing.id)), drawing.test && h("span", text.testMark)];
    const opener = pick(text.openDrawing(drawing.label, drawing.test), () => edit(drawing), picture);
    return h("li", opener);
  }
  const input = h("input", {
    type: "text",
    value: name,
    maxlength: LONGEST_NAME,
    "aria-label": text.nameOf(place + 1),
  });
  input.addEventListener("change", () => {
    const wanted = input.value.trim().normalize();
    if (wanted && wanted !== name.value) tryChange((project) => project.rename(name.value, wanted));
    input.value = name.value;
  });
  const deleter = button({
    label: () => text.deleteClass(name.value),
    icon: "close",
    iconOnly: true,
    kind: "quiet",
    once: true,
    disabled: () => classNames.value.length <= 2,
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

  function edit(drawing: ProjectDrawing): void {
    opened.value = drawing;
    editing.open();
  }

  const cards = keyed(
    () => classNames.value.length,
    (length) => Array.from({ length }, (_, place) => card(place, edit)),
  );
  const list = h("ul.drawings-classes", cards);
  function add(): void {
    let number = classNames.value.length + 1;
    while (classNames.value.includes(text.className(number))) number++;
    change((project) => project.add([{ label: text.className(number), strokes: [] }]));
    const input = list.querySelector<HTMLInputElement>(":scope > li:last-of-type input");
    input?.focus();
    input?.select();
  }
  const adder = button({ label: text.addClass, disabled: () => summary.value.isFull, onClick: add });
  return h("div.stack", lead(text.classesSentence), list, h("div", adder), editing.element);
}
