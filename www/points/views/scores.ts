/** Where a learner goes wrong: the confusion matrix and each class's score, or for a number, answers against targets. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Basis, Scorecard } from "goodness";
import { scoreText as text } from "../../strings/points-scores";
import {
  type Child,
  choices,
  count,
  drawAxes,
  figure,
  h,
  keyed,
  percent,
  sharpCanvas,
  significant,
  type Surface,
  theme,
  twoWay,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { ofNetwork } from "../network/diagram";
import { dot } from "../network/wires";
import { clipTo } from "./heat";
import { classTag, figureOf, range, scroller } from "./parts";

type Shown = ReadonlySignal<{ basis: Basis; score?: Scorecard }>;

function confusionMatrix(lab: Lab, shown: Shown): HTMLElement {
  const { classNames } = lab.source.peek();
  const classes = range(classNames.length);
  const counts = (target: number): number[] => shown.value.score?.confusion[target] ?? classes.map(() => 0);
  const share = (target: number): number => shown.value.score?.byClass[target] ?? NaN;
  const cell = (target: number, answer: number): HTMLElement => {
    const ofRow = (): number =>
      counts(target)[answer] /
      Math.max(
        1,
        counts(target).reduce((sum, each) => sum + each),
      );
    const style = (): string => `--share: ${Math.round(45 * Math.sqrt(ofRow()))}%`;
    return h("td", { class: target === answer ? "right" : "wrong", style }, () => count(counts(target)[answer]));
  };
  const head = h(
    "thead",
    h(
      "tr",
      h("th", { scope: "col", rowspan: 2 }, text.trueClass),
      h("th", { scope: "colgroup", colspan: classes.length }, text.answered),
      h("th", { scope: "col", rowspan: 2 }, text.classScore),
    ),
    h(
      "tr",
      classes.map((answer) => h("th", { scope: "col" }, classTag(lab, answer))),
    ),
  );
  const rows = classes.map((target) =>
    h(
      "tr",
      h("th", { scope: "row" }, classTag(lab, target)),
      classes.map((answer) => cell(target, answer)),
      h("td", () => percent(share(target))),
    ),
  );
  const title = (): string => text.confusion(shown.value.basis);
  return figure(
    {
      title,
      caption: text.confusionCaption,
      table: () => [
        [`${text.trueClass} (${text.bases[shown.value.basis]})`, ...classNames.map(text.answeredAs), text.classScore],
        ...classes.map((target) => [classNames[target], ...counts(target), shown.value.score?.byClass[target] ?? ""]),
      ],
    },
    scroller(text.confusionName, h("table.points-confusion", head, h("tbody", rows))),
  );
}

function answersAgainstTargets(lab: Lab, lane: Lane, isTest: () => boolean): HTMLElement {
  const name = lab.source.peek().encoding.target.name;
  const predictions = () => {
    const { heldOut } = lab.editor.points.value;
    return (lane.snapshot.value?.predictions ?? []).filter(({ position }) => (heldOut[position] === 1) === isTest());
  };
  function draw(surface: Surface): void {
    const { context, theme } = surface;
    const [low, high] = lab.frame.value.targetRange;
    const room = 0.1 * (high - low || 1);
    const [min, max] = [low - room, high + room];
    const plot = drawAxes(
      surface,
      { label: text.trueNumber(name), min, max },
      { label: text.answeredAs(name), min, max },
      { grid: false },
    );
    clipTo(context, plot);
    context.strokeStyle = theme.muted;
    context.stroke(new Path2D(`M${plot.x(min)} ${plot.y(min)}L${plot.x(max)} ${plot.y(max)}`));
    for (const { target, answer } of predictions()) {
      const y = plot.y(Math.max(min - room, Math.min(max + room, answer)));
      context.fillStyle = theme.bad;
      context.fillRect(plot.x(target) - 0.5, y, 1, plot.y(target) - y);
      dot(surface, { x: plot.x(target), y }, 3, theme.classes[0]);
    }
  }
  const title = (): string => text.againstTargets(isTest() ? "test" : "training");
  return figure(
    {
      title,
      legend: () => [
        { label: text.noError, colour: theme.value.muted },
        { label: text.error, colour: theme.value.bad },
      ],
      table: () => [
        [text.trueNumber(name), text.answeredAs(name), text.pointsColumn],
        ...predictions().map(({ target, answer }) => [target, answer, text.bases[isTest() ? "test" : "training"]]),
      ],
    },
    sharpCanvas({ label: title, aspect: 2, draw }),
  );
}

function summary({ classNames }: { classNames: string[] }, { basis, score }: Shown["value"]): string {
  if (!score) return text.noPoints;
  const { points, value, range, guessing, errors, confusion } = score;
  if (errors)
    return text.numberSummary(basis, points, significant(errors[0]), significant(errors[1]), figureOf(value, 2));
  const sizes = confusion.map((row) => row.reduce((sum, each) => sum + each));
  const rough = basis === "training" ? "" : ` ${text.rough(percent(range[0], 0), percent(range[1], 0))}`;
  return `${text.classSummary(basis, points, percent(value))}${rough} ${text.guessing(classNames[sizes.indexOf(Math.max(...sizes))], percent(guessing))}`;
}

function scoresOf(lab: Lab, lane: Lane): Child {
  const wanted = signal<Basis>("cross-validation");
  const bases = computed(() => {
    const available = {
      "cross-validation": lane.verdict.value?.basis === "cross-validation",
      test: lab.editor.points.value.heldOut.includes(1),
      training: true,
    };
    return (["cross-validation", "test", "training"] as const).filter((basis) => available[basis]).join();
  });
  const shown: Shown = computed(() => {
    const available = bases.value.split(",") as Basis[];
    const basis = available.includes(wanted.value) ? wanted.value : available[0];
    const { train, test } = lane.snapshot.value ?? {};
    return { basis, score: { "cross-validation": lane.verdict.value?.score, test, training: train }[basis] };
  });
  const chosen = twoWay(
    () => shown.value.basis,
    (basis) => (wanted.value = basis),
  );
  const isTest = (): boolean => shown.value.basis !== "training" && bases.value.includes("test");
  return [
    h(
      "div.points-lead",
      h("p", () => text.intro[shown.value.basis]),
      keyed(
        () => bases.value,
        (list) =>
          choices(
            text.whichPoints,
            chosen,
            (list.split(",") as Basis[]).map((value) => ({ value, label: text.choices[value] })),
          ),
      ),
    ),
    h("p.points-answer", { id: "score-summary", "data-result": true }, () => summary(lab.source.value, shown.value)),
    lab.hasNumbers.peek() ? answersAgainstTargets(lab, lane, isTest) : confusionMatrix(lab, shown),
  ];
}

export function scoresView(lab: Lab): HTMLElement {
  const view = (lane: Lane): Child => scoresOf(lab, lane);
  return h(
    "div.points-panel",
    ofNetwork(lab, () => lab.lane.value, view),
  );
}
