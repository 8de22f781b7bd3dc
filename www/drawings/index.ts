// The student's own recogniser: the pad on one side, and on the other its classes, its test and its experiments.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import "../digits/page.css";
import { whyPanel } from "../digits/views/why";
import { linkSettings } from "../shell/settings";
import { shareNote } from "../shell/share";
import { drawings as text } from "../strings/drawings";
import { follow, h, reducedMotion, tabs, type Child } from "../ui";
import "./drawings.css";
import { createRecogniser } from "./recogniser";
import { optionsOf, SCHEMA, TABS } from "./settings";
import { breakPanel } from "./views/break";
import { classesPanel } from "./views/classes";
import { collector } from "./views/collect";
import { experimentPanel } from "./views/experiment";
import { filesPanel } from "./views/files";
import { testPanel } from "./views/test";
import { bench } from "./workbench";

type Tab = (typeof TABS)[number];

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const settings = linkSettings("drawings", SCHEMA);
  const { learner, edges, warps } = settings;
  const options = computed(() => optionsOf({ learner: learner.value, edges: edges.value, warps: warps.value }));
  const recogniser = createRecogniser(bench.project, options);
  const pad = collector(bench, recogniser, settings.prompt);

  follow(settings.open, (id) => {
    if (!id) return;
    settings.open.value = "";
    void bench.open(id);
  });

  function sendToPad(strokes: Strokes): void {
    pad.show(strokes);
    pad.element.scrollIntoView({ block: "nearest", behavior: reducedMotion.value ? "auto" : "smooth" });
  }

  const showing = (tab: Tab): ReadonlySignal<boolean> => computed(() => shown.value && settings.tab.value === tab);
  const asksWhy = showing("why");
  const views: Record<Tab, () => Child> = {
    classes: () => classesPanel(bench),
    test: () => testPanel(bench, recogniser, showing("test"), sendToPad),
    why: () => whyPanel(() => (asksWhy.value ? recogniser.model.value : undefined), pad.image),
    break: () => breakPanel(settings, bench.project, recogniser, pad, showing("break")),
    experiment: () => experimentPanel(bench.project, { learner, edges, warps }, showing("experiment")),
    files: () => filesPanel(bench, recogniser),
  };

  return h(
    "div.page.digits.drawings",
    h(
      "div.digits-pad.stack",
      h("h1", () => bench.item.value?.name ?? text.title),
      pad.element,
    ),
    tabs({
      label: text.tabsLabel,
      value: settings.tab,
      tabs: TABS.map((value) => ({ value, label: text.tabs[value], view: views[value] })),
    }),
    shareNote(text.shareNote),
  );
}
