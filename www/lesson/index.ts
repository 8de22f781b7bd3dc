import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals-core";
import { address } from "../shell/router";
import { lesson, steps } from "../strings/lesson";
import { h, hideable, notifyError, untilChanged } from "../ui";
import { FIGURES } from "./figures";
import { STEP_NAMES, stepView, type StepName } from "./step";
import { worksheet } from "./worksheet";
import "./lesson.css";

type Part = StepName | "worksheet";

function findPart(text: string): Part | undefined {
  return text.toLowerCase() === "worksheet" ? "worksheet" : STEP_NAMES[parseInt(text || "1") - 1];
}

function stepLinks(part: ReadonlySignal<Part | undefined>): HTMLElement {
  const links = STEP_NAMES.map((name, index) =>
    h(
      "a",
      { href: `#/lesson/${index + 1}`, "aria-current": () => part.value === name && "step" },
      h("b", {}, index + 1),
      " ",
      h("span", {}, steps[name].short),
    ),
  );
  const hidden = (): boolean => part.value === "worksheet";
  return hideable(
    "steps",
    lesson.steps,
    h("nav", { class: "lesson-steps", "aria-label": lesson.steps, hidden }, links),
  );
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const part = computed(() => (shown.value ? (findPart(address.value.part) ?? "read") : undefined));
  const build = (name: Part): HTMLElement => {
    const isShown = computed(() => part.value === name);
    return name === "worksheet" ? worksheet() : stepView(name, FIGURES[name](), isShown);
  };

  // Each step is built when first reached and then kept, so that going back loses nothing.
  const built: Partial<Record<Part, HTMLElement>> = {};
  const stage = h("div");
  effect(() => {
    const name = part.value;
    if (!name) return;
    const view = (built[name] ??= untracked(() => build(name)));
    stage.replaceChildren(view);
    scrollTo(0, 0);
    view.querySelector("h1")?.focus({ preventScroll: true });
  });
  effect(() => {
    if (shown.value && !findPart(address.value.part)) notifyError(lesson.unknownStep, { until: untilChanged(address) });
  });
  return h("div", { class: "page lesson" }, stepLinks(part), stage);
}
