/** The tabs in the middle of the lab. Only the one in view does any work. */

import { text } from "../strings/points";
import { wordsFor } from "../strings/points-learners";
import { updateText } from "../strings/points-update";
import { button, type Child, choices, count, fixed, h, hideable, keyed, tabs, twoWay, when, withShortcut } from "../ui";
import type { Lab } from "./lab";
import type { Lane } from "./lane";
import { scoreChart } from "./learning/curves";
import { descentView } from "./learning/descent";
import { goodnessHistograms } from "./learning/goodness";
import { lastUpdate } from "./learning/update";
import { networkView } from "./network/view";
import { fold, table } from "./parts";
import { type LearnerName, VIEWS } from "./settings";
import { tableTab } from "./table/tab";
import { scoresView } from "./testing/scores";
import { SeedTrials } from "./testing/seeds";

function whose(lab: Lab): HTMLElement {
  const focus = twoWay(
    () => lab.lane.value.name,
    (name) => (lab.focus.value = name),
  );
  const options = () => lab.lanes.value.map(({ name }) => ({ value: name, label: wordsFor(name).name }));
  return h("div.points-whose", { hidden: () => !lab.isRace.value }, choices(text.lookInto, focus, options));
}

function goodnessFold(lane: Lane): Child {
  const { theta, goodness, loss } = lane.lab.settings;
  const isAskedFor = (): boolean => [theta, goodness, loss].some(({ value }) => value !== undefined);
  return lane.hasGoodness && fold(text.goodnessFold, isAskedFor, () => goodnessHistograms(lane));
}

/** Every learner's update, side by side. */
function updates(lab: Lab): Child {
  const { learners } = lab.settings;
  const rival = (): LearnerName => (lab.lane.value.name === "mlp" ? "forward-forward" : "mlp");
  const label = (): string => updateText.compare(wordsFor(rival()).name);
  const compare = button({ label, kind: "quiet", onClick: () => (learners.value = [...learners.value, rival()]) });
  const buttons = [
    withShortcut("M", button({ label: text.nextMistake, onClick: lab.nextMistake })),
    h("div", { hidden: lab.isRace }, hideable("learners", text.learners, compare)),
  ];
  const all = keyed(lab.lanes, (lanes) => lanes.map((lane) => lastUpdate(lane)));
  return [h("div.row", { hidden: lab.hasNumbers }, buttons), h("div.points-updates", all)];
}

const timing = ({ name, status }: Lane): Child[] => [
  wordsFor(name).name,
  () => count(status.value?.parameters ?? NaN),
  () => fixed((status.value?.milliseconds ?? 0) / 1000, 3),
];

export function inspector(lab: Lab): HTMLElement {
  const { view } = lab.settings;
  const seeds = new SeedTrials(lab);
  const timings = keyed(lab.lanes, (lanes) => table(text.timings, text.timingColumns, lanes.map(timing)));
  const views: Record<(typeof VIEWS)[number], () => Child> = {
    network: () => [whose(lab), networkView(lab), keyed(lab.lane, goodnessFold)],
    update: () => updates(lab),
    descent: () => [whose(lab), descentView(lab)],
    test: () => [
      whose(lab),
      scoresView(lab),
      keyed(lab.isRace, (isRace) => !isRace && scoreChart(lab, 3.4)),
      hideable("seeds", text.tenSeeds, seeds.view()),
      fold(text.timings, false, () => timings),
    ],
    table: () => [whose(lab), tableTab(lab)],
  };
  const allTabs = keyed(lab.isTable, (isTable) => {
    const names = VIEWS.filter((name) => isTable || name !== "table");
    const value = twoWay(
      () => (names.includes(view.value) ? view.value : "network"),
      (name) => (view.value = name),
    );
    const all = names.map((name) => {
      const content = when(() => value.value === name, views[name]);
      return {
        value: name,
        label: text.tabs[name],
        view: () => h("div.stack.points-tab", { "data-tab": name }, content),
      };
    });
    return tabs({ label: text.inspector, value, tabs: all });
  });
  return hideable("inspector", text.inspector, h("div.points-inspector", allTabs));
}
