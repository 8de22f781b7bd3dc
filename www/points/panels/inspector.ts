/** The tabs in the middle of the lab. Only the one in view does any work. */

import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import { updateText } from "../../strings/points-update";
import { button, type Child, choices, count, fixed, h, hideable, keyed, tabs, twoWay, withShortcut } from "../../ui";
import type { Lab } from "../lab";
import { networkView } from "../network/view";
import type { SeedTrials } from "../seeds";
import { type LearnerName, type ViewName, VIEWS } from "../settings";
import { usesGoodness } from "../setup";
import { scoreChart } from "../views/curves";
import { descentView } from "../views/descent";
import { goodnessHistograms } from "../views/goodness";
import { table } from "../views/parts";
import { scoresView } from "../views/scores";
import { seedSpread } from "../views/spread";
import { lastUpdate } from "../views/update";
import { fold } from "./fold";
import { activationControl } from "./learners";

function whose(lab: Lab): HTMLElement {
  const focus = twoWay(
    () => lab.lane.value.name,
    (name) => (lab.focus.value = name),
  );
  const options = () => lab.lanes.value.map(({ name }) => ({ value: name, label: wordsFor(name).name }));
  return h("div.points-whose", { hidden: () => lab.lanes.value.length < 2 }, choices(text.lookInto, focus, options));
}

function goodnessFold(lab: Lab): Child {
  const { theta, goodness, loss } = lab.settings;
  const isAskedFor = (): boolean => [theta, goodness, loss].some(({ value }) => value !== undefined);
  return keyed(
    () => lab.lane.value,
    (lane) => usesGoodness(lane.name) && fold(text.goodnessFold, isAskedFor, () => goodnessHistograms(lane)),
  );
}

/** Every learner's update, side by side. */
function updates(lab: Lab): Child {
  const { learners } = lab.settings;
  const rival = (): LearnerName => (lab.lane.value.name === "mlp" ? "forward-forward" : "mlp");
  const compare = button({
    label: () => updateText.compare(wordsFor(rival()).name),
    kind: "quiet",
    onClick: () => (learners.value = [...learners.value, rival()]),
  });
  return [
    h(
      "div.row",
      { hidden: lab.hasNumbers },
      withShortcut("M", button({ label: text.nextMistake, onClick: lab.nextMistake })),
      h("div", { hidden: () => lab.lanes.value.length > 1 }, hideable("learners", text.learners, compare)),
    ),
    h(
      "div.points-updates",
      keyed(
        () => lab.lanes.value,
        (lanes) => lanes.map((lane) => lastUpdate(lab, lane)),
      ),
    ),
  ];
}

function timings(lab: Lab): Child {
  const rows = () =>
    lab.lanes.value.map(({ name, snapshot }) => [
      wordsFor(name).name,
      () => count(snapshot.value?.parameters ?? NaN),
      () => fixed((snapshot.value?.milliseconds ?? 0) / 1000, 3),
    ]);
  return () => table(text.timings, text.timingColumns, rows());
}

/** `tableTab` is shown only while the data is a table. */
export function inspector(lab: Lab, seeds: SeedTrials, tableTab: () => Child): HTMLElement {
  const { view, data } = lab.settings;
  const views: Record<ViewName, () => Child> = {
    network: () => [
      whose(lab),
      networkView(
        lab,
        () => activationControl(lab),
        () => (view.value = "descent"),
      ),
      goodnessFold(lab),
    ],
    update: () => updates(lab),
    descent: () => [whose(lab), descentView(lab)],
    test: () => [
      whose(lab),
      scoresView(lab),
      keyed(
        () => lab.lanes.value.length === 1,
        (isAlone) => isAlone && scoreChart(lab, 3.4),
      ),
      hideable("seeds", text.tenSeeds, seedSpread(lab, seeds)),
      fold(text.timings, false, () => timings(lab)),
    ],
    table: () => [whose(lab), tableTab()],
  };
  function tabsFor(hasTable: boolean): HTMLElement {
    const names = VIEWS.filter((name) => hasTable || name !== "table");
    const value = twoWay(
      () => (names.includes(view.value) ? view.value : "network"),
      (name) => (view.value = name),
    );
    const panel = (name: ViewName): HTMLElement =>
      h(
        "div.points-tab",
        { "data-tab": name },
        keyed(
          () => value.value === name,
          (isShown) => isShown && views[name](),
        ),
      );
    return tabs({
      label: text.inspector,
      value,
      tabs: names.map((name) => ({ value: name, label: text.tabs[name], view: () => panel(name) })),
    });
  }
  const element = h(
    "div.points-inspector",
    keyed(() => data.value === "table", tabsFor),
  );
  return hideable("inspector", text.inspector, element);
}
