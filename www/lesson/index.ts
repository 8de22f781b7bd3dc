/** The course's pages, at `#/lesson/LESSON/PART`. */

import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import { address } from "../shell/router";
import { lesson as text } from "../strings/compiled/lesson";
import { h, hideable, lazy, notifyError, stage, untilChanged, type Child } from "../ui";
import { lessonIds, linkInto, loadLesson, type Lesson } from "./course";
import { termDialog } from "./prose";
import { stepView } from "./step";
import "./lesson.css";

const [FIRST] = lessonIds;
/** It is fetched beside the wasm, and not after it. */
const firstLesson = loadLesson(FIRST);

const SHORT_LINKS = new Map([
  ["", FIRST],
  ["worksheet", `${FIRST}/worksheet`],
  ["1", "neuron/draw"],
  ["2", "neuron/line"],
  ["3", "neuron/logic"],
  ["4", "matrix/training"],
  ["5", "matrix/xor"],
  ["6", "matrix/spiral"],
  ["7", "data/moved"],
  ["8", "matrix/chip"],
]);
const COURSE_PAGES = ["all", "glossary"] as const;
const LESSON_PAGES = ["hand-in", "guide", "worksheet", "answers"] as const;

/** The view is not in the document yet. */
function focusHeading(view: HTMLElement): HTMLElement {
  queueMicrotask(() => view.querySelector("h1")?.focus({ preventScroll: true }));
  return view;
}

function sayIfUnknown(isUnknown: () => boolean): void {
  effect(() => {
    if (address.value.route === "lesson" && isUnknown())
      notifyError(text.unknownStep, { until: untilChanged(address) });
  });
}

function courseLinks(lesson?: Lesson): HTMLElement {
  const row = h(
    "nav.lesson-course",
    { "aria-label": text.course },
    lesson && h("a.lesson-name", { href: linkInto(lesson, 1) }, text.name(lesson.number, lesson.words.title)),
    h("a", { href: "#/lesson/all" }, text.allLessons),
    h("a", { href: "#/lesson/glossary" }, text.glossary),
    lesson && hideable("teacher", text.guide, h("a", { href: linkInto(lesson, "guide") }, text.guide)),
  );
  return hideable("steps", text.steps, row);
}

function stepLinks(lesson: Lesson, present: ReadonlySignal<string | undefined>): HTMLElement {
  const link = (id: string, part: number | string, mark: Child, label: string): HTMLElement =>
    h(
      "a",
      { href: linkInto(lesson, part), "aria-current": () => present.value === id && "step" },
      mark,
      " ",
      h("span", label),
    );
  const hidden = (): boolean => ["guide", "worksheet", "answers"].includes(present.value ?? "");
  const row = h(
    "nav.lesson-steps",
    { "aria-label": text.steps, hidden },
    lesson.steps.map(({ id, number, words }) => link(id, number, h("b", number), words.short)),
    link("hand-in", "hand-in", h("b", { "aria-hidden": true }, "✓"), text.handIn),
  );
  return hideable("steps", text.steps, row);
}

/** `asked` is the part that the address names, while it names this lesson. */
function lessonView(lesson: Lesson, asked: () => string | undefined): Child {
  const find = (part: string): string | undefined =>
    LESSON_PAGES.find((name) => name === part) ??
    lesson.steps.find(({ id, number }) => id === part || String(number) === part)?.id;
  const present = computed(() => asked() && (find(asked()!) ?? lesson.steps[0].id));
  sayIfUnknown(() => !!asked() && !find(asked()!));

  function build(name: string): Child {
    const step = lesson.steps.find(({ id }) => id === name);
    const shown = computed(() => present.value === name);
    if (step) return stepView(lesson, step, shown);
    return lazy(import("./sheets"), ({ SHEETS }) => focusHeading(SHEETS[name](lesson)));
  }
  return [courseLinks(lesson), stepLinks(lesson, present), stage(h("div"), present, build, focusHeading)];
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const path = computed(() => {
    const part = address.value.part.toLowerCase().replace(/\/$/, "");
    return (SHORT_LINKS.get(part) ?? part).split("/");
  });
  const isKnown = (): boolean => [...lessonIds, ...COURSE_PAGES].includes(path.value[0]);
  const present = computed(() => (shown.value ? (isKnown() ? path.value[0] : FIRST) : undefined));
  sayIfUnknown(() => !isKnown());

  function build(name: string): Child {
    const asked = (): string | undefined => (present.value === name ? (isKnown() && path.value[1]) || "1" : undefined);
    if (lessonIds.includes(name)) {
      return lazy(name === FIRST ? firstLesson : loadLesson(name), (lesson) => lessonView(lesson, asked));
    }
    const view =
      name === "all"
        ? import("./sheets").then(({ courseList }) => courseList())
        : import("./glossary").then(({ glossaryPage }) => glossaryPage());
    return [courseLinks(), lazy(view, focusHeading)];
  }
  return h("div.page.lesson", stage(h("div"), present, build, focusHeading), termDialog.element);
}
