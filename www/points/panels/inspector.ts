/** The tabs beside the map. Only the one in view does any work. */

import type { Signal } from "@preact/signals-core";
import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import { button, type Child, choices, download, h, hideable, keyed, tabs, twoWay } from "../../ui";
import type { Lab } from "../lab";
import { report } from "../lane";
import type { SeedTrials } from "../seeds";
import { accuracyChart, lossChart } from "../views/curves";
import { goodnessHistograms, goodnessMaps } from "../views/goodness";
import { microscope } from "../views/microscope";
import { outputMaps } from "../views/outputs";
import { seedSpread } from "../views/spread";
import { lastUpdate } from "../views/update";

export type TabName = keyof typeof text.tabs;

function saveButton(lab: Lab): HTMLElement {
  const save = (): Promise<void> => {
    const { name, send } = lab.lane.value;
    return send((api) => api.save()).then((bytes) => download(`${name}.safetensors`, bytes), report);
  };
  return h("div", {}, button({ label: text.saveModel, icon: "download", onClick: save }));
}

export function inspector(lab: Lab, seeds: SeedTrials, tab: Signal<TabName>): HTMLElement {
  const focus = twoWay(
    () => lab.lane.value.name,
    (name) => (lab.focus.value = name),
  );
  const whose = (): Child =>
    h(
      "div",
      { class: "points-whose", hidden: () => lab.lanes.value.length < 2 },
      choices(text.lookInto, focus, () =>
        lab.lanes.value.map(({ name }) => ({ value: name, label: wordsFor(name).short })),
      ),
    );
  const views: Record<TabName, () => Child> = {
    curves: () => [accuracyChart(lab, 2.6), lossChart(lab, 2.6)],
    microscope: () => [whose(), microscope(lab), saveButton(lab)],
    update: () => [whose(), lastUpdate(lab)],
    goodness: () => [whose(), goodnessMaps(lab), goodnessHistograms(lab)],
    outputs: () => [whose(), outputMaps(lab)],
    seeds: () => seedSpread(lab, seeds),
  };
  const panels = (Object.keys(views) as TabName[]).map((value) => ({
    value,
    label: text.tabs[value],
    view: () =>
      h(
        "div",
        { class: "points-tab", "data-tab": value },
        keyed(
          () => tab.value === value,
          (isShown) => isShown && views[value](),
        ),
      ),
  }));
  const element = h("div", { class: "points-inspector" }, tabs({ label: text.inspector, tabs: panels, value: tab }));
  return hideable("inspector", text.inspector, element);
}
