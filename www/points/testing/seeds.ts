/** How much of a result is luck: the race again from ten sets of starting weights, on the same points and split. */

import { computed, signal } from "@preact/signals-core";
import { wordsFor } from "../../strings/points-learners";
import { seedText as text } from "../../strings/points-scores";
import {
  button,
  type Child,
  circle,
  drawAxes,
  figure,
  fill,
  follow,
  h,
  isAbort,
  keyed,
  Latest,
  notifyError,
  onCleanup,
  progressBar,
  sharpCanvas,
  type Surface,
} from "../../ui";
import { Channel, type Shared } from "../channel";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { laneColour } from "../learning/curves";
import { table } from "../parts";
import { scoreWords } from "../words";

const SEEDS = 10;
const SLICE_MILLISECONDS = 200;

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
    const label = (): string => (busy.value ? text.stopSeeds : text.runSeeds);
    const done = (): string => text.runsDone(trials.value.length, total());
    const hasBegun = computed(() => busy.value || trials.value.length > 0);
    const head = [
      button({ label, onClick: () => (busy.value ? this.stop() : this.start()) }),
      progressBar(done, () => trials.value.length / total()),
    ];
    const results = keyed(hasBegun, (has) => (has ? this.results() : h("p.hint", text.hint)));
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
    const measure = (): string => text.measure(lab.hasTest.value, lab.hasNumbers.value);
    const scores = (lane: Lane): number[] =>
      trials.value.filter((trial) => trial.lane === lane).map(({ score }) => score);

    function draw(surface: Surface): void {
      const lanes = lab.lanes.value;
      const lowest = Math.min(0.95, ...trials.value.map((trial) => trial.score || 0));
      const [min, format] = [
        Math.max(0, Math.floor(lowest * 20 - 0.2) / 20),
        (score: number) => scoreWords(lab, score, 0),
      ];
      const names = { ticks: [...lanes.keys()], format: (index: number) => wordsFor(lanes[index].name).short };
      const across = { label: text.learnerAxis, min: -0.5, max: lanes.length - 0.5, ...names };
      const { at } = drawAxes(surface, across, { label: measure(), min, max: 1, format });
      for (const [index, lane] of lanes.entries()) {
        const places = scores(lane).map((score, seed) =>
          at([index + 0.07 * (seed - (SEEDS - 1) / 2), Math.max(0, score)]),
        );
        for (const place of places) fill(surface, circle(place, 3 * surface.theme.scale), laneColour(lane));
      }
    }

    /** The lowest score, the median and the highest. */
    function summary(lane: Lane): string[] {
      const sorted = scores(lane).sort((a, b) => a - b);
      const median = (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
      return [wordsFor(lane.name).name, ...[sorted[0], median, sorted.at(-1)].map((score) => scoreWords(lab, score))];
    }

    const csv = () => [
      [text.learnerAxis, text.seedColumn, measure(), text.millisecondsColumn],
      ...trials.value.map(({ lane, seed, score, milliseconds }) => [lane.name, seed, score, Math.round(milliseconds)]),
    ];
    const caption = (): string => text.spreadCaption(lab.settings.seed.value, SEEDS);
    return [
      figure(
        { title: text.spread, caption, table: csv },
        sharpCanvas({ label: text.spreadSummary, aspect: 2.6, draw }),
      ),
      () => table(text.spread, [text.learnerAxis, ...text.spreadColumns], lab.lanes.value.map(summary)),
    ];
  }
}
