// Each class with its drawings. A drawing opens in a dialog, to be relabelled or deleted.
import { computed } from "@preact/signals-core";
import { gallery } from "../../digits/views/collect";
import { lead } from "../../digits/views/parts";
import { drawings as text } from "../../strings/drawings";
import { button, choicesOf, dialog, h, keyed, segmented, select, twoWay, type Child } from "../../ui";
import { sketch } from "../sketch";
import { amended, LONGEST_NAME, MOST_CLASSES, renamed, tidyName, withNewClass, type Drawing } from "../project";
import type { Workbench } from "../workbench";

const PAGE = 10;

function editor(bench: Workbench): { element: HTMLElement; edit: (drawing: Drawing) => void } {
  let first: Drawing;
  const { element, open } = dialog(text.drawing, () => {
    // A change makes a new drawing, but with the same strokes.
    const { strokes, writer } = first;
    const isThis = (drawing: Drawing): boolean => drawing.strokes === strokes;
    const now = (): Drawing => bench.project.value.drawings.find(isThis) ?? first;
    const amend = (change: Partial<Drawing>): void => void bench.change((project) => amended(project, isThis, change));
    function remove(): void {
      bench.remove({ classes: [], drawings: [now()] });
      element.close();
    }
    return [
      h("figure.drawings-large", sketch(strokes), h("figcaption", text.drawnBy(writer))),
      select({
        ...text.itsClass,
        value: twoWay(
          () => now().label,
          (label) => amend({ label }),
        ),
        options: () => bench.project.value.classes.map((name) => ({ value: name, label: name })),
      }),
      segmented({
        ...text.itsUse,
        value: twoWay<keyof typeof text.uses>(
          () => (now().test ? "test" : "learn"),
          (use) => amend({ test: use === "test" }),
        ),
        options: choicesOf(text.uses),
      }),
      h("div", button({ label: text.deleteDrawing, onClick: remove })),
    ];
  });
  function edit(drawing: Drawing): void {
    first = drawing;
    open();
  }
  return { element, edit };
}

export function classesPanel(bench: Workbench): HTMLElement {
  const { element, edit } = editor(bench);
  const classes = (): string[] => bench.project.value.classes;

  /** Kept, so that one more drawing does not build all the others again. */
  const thumbnails = new WeakMap<Drawing, HTMLElement>();
  function thumbnail(drawing: Drawing): HTMLElement {
    const props = {
      type: "button",
      class: "digits-pick",
      "aria-label": text.openDrawing(drawing),
      on: { click: () => edit(drawing) },
    };
    const made =
      thumbnails.get(drawing) ??
      h("li", h("button", props, sketch(drawing.strokes), drawing.test && h("span", text.testMark)));
    thumbnails.set(drawing, made);
    return made;
  }

  /** By place, not by name, so that renaming a class leaves the focus where it is. */
  function card(place: number): Child {
    const name = computed(() => classes()[place] ?? "");
    const own = computed(() => bench.project.value.drawings.filter(({ label }) => label === name.value));
    const label = text.nameOf(place + 1);
    const input = h("input", { type: "text", value: name, maxlength: LONGEST_NAME, "aria-label": label });
    input.addEventListener("change", () => {
      const wanted = tidyName(input.value);
      if (wanted && wanted !== name.value) bench.change((project) => renamed(project, name.value, wanted));
      input.value = name.value;
    });
    return h(
      "li",
      h(
        "div.drawings-class-head",
        input,
        h("span.hint", () => text.counts(own.value)),
        button({
          label: () => text.deleteClass(name.value),
          icon: "close",
          iconOnly: true,
          kind: "quiet",
          once: true,
          disabled: () => classes().length <= 2,
          onClick: () => bench.remove({ classes: [name.value], drawings: own.value }),
        }),
      ),
      gallery(() => [...own.value].reverse(), thumbnail, PAGE, "drawings-gallery"),
    );
  }

  const list = h(
    "ul.drawings-classes",
    keyed(
      () => classes().length,
      (length) => Array.from({ length }, (_, place) => card(place)),
    ),
  );
  function add(): void {
    if (!bench.change(withNewClass)) return;
    const input = list.querySelector<HTMLInputElement>(":scope > li:last-of-type input");
    input?.focus();
    input?.select();
  }
  const adder = button({ label: text.addClass, disabled: () => classes().length >= MOST_CLASSES, onClick: add });
  return h("div.stack", lead(text.classesSentence), list, h("div", adder), element);
}
