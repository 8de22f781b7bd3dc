/** Where a learner goes wrong: the confusion matrix and each class's score, or for a number, answers against targets. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Basis, Scorecard } from "goodness";
import { scoreText as text } from "../../strings/points-scores";
import {
  type Child,
  choices,
  count,
  dot,
  drawAxes,
  figure,
  h,
  percent,
  scroller,
  sharpCanvas,
  significant,
  stroke,
  type Surface,
  tableRow,
  theme,
  twoWay,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { ofNetwork, range, stable } from "../parts";
import { classTag, figureOf } from "../words";

type Score = ReadonlySignal<Scorecard | undefined>;

function confusionMatrix(lab: Lab, basis: ReadonlySignal<Basis>, score: Score): HTMLElement {
  const classes = range(lab.classNames.length);
  const counts = (target: number): number[] => score.value?.confusion[target] ?? classes.map(() => 0);
  function cell(target: number, answer: number): HTMLElement {
    const share = (): number => counts(target)[answer] / (score.value?.sizes[target] || 1);
    const style = (): string => `--share: ${Math.round(45 * Math.sqrt(share()))}%`;
    return h("td", { class: target === answer ? "right" : "wrong", style }, () => count(counts(target)[answer]));
  }
  const titles = [
    h("th", { scope: "col", rowspan: 2 }, text.trueClass),
    h("th", { scope: "colgroup", colspan: classes.length }, text.answered),
    h("th", { scope: "col", rowspan: 2 }, text.classScore),
  ];
  const answers = classes.map((answer) => h("th", { scope: "col" }, classTag(lab, answer)));
  const rows = classes.map((target) => {
    const cells = classes.map((answer) => cell(target, answer));
    return tableRow([classTag(lab, target), ...cells, () => percent(score.value?.byClass[target] ?? NaN)]);
  });
  const matrix = h("table.points-confusion", h("thead", h("tr", titles), h("tr", answers)), h("tbody", rows));
  const table = () => [
    [`${text.trueClass} (${text.bases[basis.value]})`, ...lab.classNames.map(text.answeredAs), text.classScore],
    ...classes.map((target) => [lab.classNames[target], ...counts(target), score.value?.byClass[target] ?? ""]),
  ];
  const title = (): string => text.confusion(basis.value);
  return figure(
    { title, caption: text.confusionCaption, table },
    scroller("points-scroller", text.confusionName, matrix),
  );
}

function answersAgainstTargets({ lab, snapshot }: Lane, side: () => "test" | "training"): HTMLElement {
  const names = [text.trueNumber(lab.targetName), text.answeredAs(lab.targetName)];
  const isOnSide = (position: number): boolean => lab.points.value.heldOut[position] === Number(side() === "test");
  const predictions = () => snapshot.value?.predictions.filter(({ position }) => isOnSide(position)) ?? [];
  function draw(surface: Surface): void {
    const [low, high] = lab.frame.value.targetRange;
    const room = 0.1 * (high - low || 1);
    const [min, max] = [low - room, high + room];
    const [across, up] = names.map((label) => ({ label, min, max }));
    const { at } = drawAxes(surface, across, up, { grid: false, clip: true });
    stroke(surface, [at([min, min]), at([max, max])], surface.theme.muted);
    for (const { target, answer } of predictions()) {
      stroke(surface, [at([target, target]), at([target, answer])], surface.theme.bad);
      dot(surface, at([target, answer]), 3, surface.theme.classes[0]);
    }
  }
  const title = (): string => text.againstTargets(side());
  const legend = () => [
    { label: text.noError, colour: theme.value.muted },
    { label: text.error, colour: theme.value.bad },
  ];
  const rows = () => predictions().map(({ target, answer }) => [target, answer, text.bases[side()]]);
  const table = () => [[...names, text.pointsColumn], ...rows()];
  return figure({ title, legend, table }, sharpCanvas({ label: title, aspect: 2, draw }));
}

function summary(lab: Lab, basis: Basis, score?: Scorecard): string {
  if (!score) return text.noPoints;
  const { points, value, range, guessing, errors, sizes } = score;
  if (errors)
    return text.numberSummary(basis, points, significant(errors[0]), significant(errors[1]), figureOf(value, 2));
  const rough = basis === "training" ? "" : ` ${text.rough(percent(range[0], 0), percent(range[1], 0))}`;
  const commonest = lab.classNames[sizes.indexOf(Math.max(...sizes))];
  return `${text.classSummary(basis, points, percent(value))}${rough} ${text.guessing(commonest, percent(guessing))}`;
}

function scoresOf(lane: Lane): Child {
  const { lab, verdict, status } = lane;
  const wanted = signal<Basis>("cross-validation");
  const bases = stable(() => {
    const has = {
      "cross-validation": verdict.value?.basis === "cross-validation",
      test: lab.hasTest.value,
      training: true,
    };
    return (Object.keys(has) as Basis[]).filter((basis) => has[basis]);
  });
  const basis = twoWay(
    () => (bases.value.includes(wanted.value) ? wanted.value : bases.value[0]),
    (chosen) => (wanted.value = chosen),
  );
  const score = computed(() => {
    const { test, train } = status.value ?? {};
    return { "cross-validation": verdict.value?.score, test, training: train }[basis.value];
  });
  const side = () => (basis.value !== "training" && lab.hasTest.value ? "test" : "training");
  const intro = h("p", () => text.intro[basis.value]);
  const options = () => bases.value.map((value) => ({ value, label: text.choices[value] }));
  return [
    h("div.points-lead", intro, choices(text.whichPoints, basis, options)),
    h("p.points-answer", { id: "score-summary", "data-result": true }, () => summary(lab, basis.value, score.value)),
    lab.hasNumbers.value ? answersAgainstTargets(lane, side) : confusionMatrix(lab, basis, score),
  ];
}

export const scoresView = (lab: Lab): HTMLElement => h("div.stack.points-panel", ofNetwork(lab.lane, scoresOf));
