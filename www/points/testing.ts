/** The Test tab: where a learner goes wrong, and how much of its score is luck. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Basis, Scorecard } from "goodness";
import { scoreText as text, seedText, wordsFor } from "../strings/points";
import {
  button,
  type Child,
  choices,
  count,
  drawAxes,
  figure,
  follow,
  h,
  isAbort,
  keyed,
  Latest,
  notifyError,
  onCleanup,
  type Pen,
  penFigure,
  percent,
  progressBar,
  scroller,
  significant,
  stable,
  tableRow,
  theme,
  twoWay,
} from "../ui";
import { Channel, type Shared } from "./channel";
import type { Lab } from "./lab";
import type { Lane } from "./lane";
import { laneColour } from "./learning/curves";
import { ofNetwork, range, table } from "./parts";
import { classTag, figureOf, scoreWords } from "./words";

const SEEDS = 10;
const SLICE_MILLISECONDS = 200;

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
  function draw(pen: Pen): void {
    const [low, high] = lab.frame.value.targetRange;
    const room = 0.1 * (high - low || 1);
    const [min, max] = [low - room, high + room];
    const [across, up] = names.map((label) => ({ label, min, max }));
    const { at } = drawAxes(pen, across, up, { grid: false, clip: true });
    pen.stroke([at([min, min]), at([max, max])], pen.theme.muted);
    for (const { target, answer } of predictions()) {
      pen.stroke([at([target, target]), at([target, answer])], pen.theme.bad);
      pen.dot(at([target, answer]), 3, pen.theme.classes[0]);
    }
  }
  const title = (): string => text.againstTargets(side());
  const legend = () => [
    { label: text.noError, colour: theme.value.muted },
    { label: text.error, colour: theme.value.bad },
  ];
  const rows = () => predictions().map(({ target, answer }) => [target, answer, text.bases[side()]]);
  const table = () => [[...names, text.pointsColumn], ...rows()];
  return penFigure({ title, legend, table, label: title, aspect: 2, draw });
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

/** How much of a result is luck: the race again from ten sets of starting weights, on the same points and split. */
export class SeedTrials {
  /** A score is on the test points, or on the training points if there are none. Any change empties the list. */
  private readonly trials = signal<{ lane: Lane; seed: number; score: number; milliseconds: number }[]>([]);
  private readonly busy = signal(false);
  private readonly round = new Latest();
  private shared?: Shared;
  private readonly channel = new Channel(() => this.shared!);

  constructor(private readonly lab: Lab) {
    const everything = (): Shared[] => lab.lanes.value.map((lane) => lane.shared.value);
    follow(everything, () => this.clear());
    onCleanup(() => this.stop());
  }

  view(): HTMLElement {
    const { trials, busy, lab } = this;
    const total = (): number => SEEDS * lab.lanes.value.length;
    const label = (): string => (busy.value ? seedText.stopSeeds : seedText.runSeeds);
    const done = (): string => seedText.runsDone(trials.value.length, total());
    const hasBegun = computed(() => busy.value || trials.value.length > 0);
    const head = [
      button({ label, onClick: () => (busy.value ? this.stop() : this.start()) }),
      progressBar(done, () => trials.value.length / total()),
    ];
    const results = keyed(hasBegun, (has) => (has ? this.results() : h("p.hint", seedText.hint)));
    return h("div.stack.points-panel.points-spread", h("div.points-spread-head", head), results);
  }

  private stop(): void {
    this.round.abort();
    this.channel.close();
    this.busy.value = false;
  }

  private clear(): void {
    this.stop();
    this.trials.value = [];
  }

  private async start(): Promise<void> {
    this.clear();
    this.busy.value = true;
    try {
      for (let offset = 0; offset < SEEDS; offset++) {
        for (const lane of this.lab.lanes.value) await this.run(lane, this.lab.settings.seed.value + offset);
      }
      this.stop();
    } catch (error) {
      if (isAbort(error)) return;
      this.stop();
      notifyError(error, { retry: () => this.start(), until: this.round.signal });
    }
  }

  private async run(lane: Lane, seed: number): Promise<void> {
    const { setup } = lane.shared.value;
    this.shared = { ...lane.shared.value, setup: { ...setup, options: { ...setup.options, seed } } };
    this.channel.restart();
    let status;
    while (!status) status = await this.channel.ask("finish", SLICE_MILLISECONDS);
    const { test, train, milliseconds } = status;
    this.trials.value = [...this.trials.value, { lane, seed, score: (test ?? train)?.value ?? NaN, milliseconds }];
  }

  private results(): Child {
    const { trials, lab } = this;
    const measure = (): string => seedText.measure(lab.hasTest.value, lab.hasNumbers.value);
    const scores = (lane: Lane): number[] =>
      trials.value.filter((trial) => trial.lane === lane).map(({ score }) => score);

    function draw(pen: Pen): void {
      const lanes = lab.lanes.value;
      const lowest = Math.min(0.95, ...trials.value.map((trial) => trial.score || 0));
      const min = Math.max(0, Math.floor(lowest * 20 - 0.2) / 20);
      const format = (score: number): string => scoreWords(lab, score, 0);
      const names = { ticks: [...lanes.keys()], format: (index: number) => wordsFor(lanes[index].name).short };
      const across = { label: seedText.learnerAxis, min: -0.5, max: lanes.length - 0.5, ...names };
      const { at } = drawAxes(pen, across, { label: measure(), min, max: 1, format });
      for (const [index, lane] of lanes.entries()) {
        const placeOf = (score: number, seed: number) =>
          at([index + 0.07 * (seed - (SEEDS - 1) / 2), Math.max(0, score)]);
        for (const place of scores(lane).map(placeOf)) pen.fill(pen.circle(place, 3), laneColour(lane));
      }
    }

    /** The lowest score, the median and the highest. */
    function spread(lane: Lane): Child[] {
      const sorted = computed(() => scores(lane).sort((a, b) => a - b));
      function at(share: number): string {
        const place = share * (sorted.value.length - 1);
        return scoreWords(lab, (sorted.value[Math.floor(place)] + sorted.value[Math.ceil(place)]) / 2);
      }
      return [wordsFor(lane.name).name, () => at(0), () => at(0.5), () => at(1)];
    }

    const csv = () => [
      [seedText.learnerAxis, seedText.seedColumn, measure(), seedText.millisecondsColumn],
      ...trials.value.map(({ lane, seed, score, milliseconds }) => [lane.name, seed, score, Math.round(milliseconds)]),
    ];
    const caption = (): string => seedText.spreadCaption(lab.settings.seed.value, SEEDS);
    return [
      penFigure({ title: seedText.spread, caption, table: csv, label: seedText.spreadSummary, aspect: 2.6, draw }),
      () => table(seedText.spread, [seedText.learnerAxis, ...seedText.spreadColumns], lab.lanes.value.map(spread)),
    ];
  }
}
