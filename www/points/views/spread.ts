/** How much of a result is luck: every seed's score, for each learner. */

import { wordsFor } from "../../strings/points-learners";
import { seedText as text } from "../../strings/points-scores";
import { button, drawAxes, figure, h, keyed, percent, progressBar, sharpCanvas, type Surface } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { SEEDS, type SeedTrials } from "../seeds";
import { laneColour } from "./curves";
import { scoreWords, table } from "./parts";

export function seedSpread(lab: Lab, { trials, busy, start, stop }: SeedTrials): HTMLElement {
  const measure = (): string => text.measure(lab.editor.points.value.heldOut.includes(1), lab.hasNumbers.value);
  const scores = ({ name }: Lane): number[] =>
    trials.value.filter((trial) => trial.name === name).map((trial) => trial.score);

  function draw(surface: Surface): void {
    const { context, theme } = surface;
    const lanes = lab.lanes.value;
    const lowest = Math.min(0.95, ...trials.value.map((trial) => trial.score || 0));
    const plot = drawAxes(
      surface,
      {
        label: text.learnerAxis,
        min: -0.5,
        max: lanes.length - 0.5,
        ticks: lanes.map((_, index) => index),
        format: (index) => wordsFor(lanes[index].name).short,
      },
      {
        label: measure(),
        min: Math.max(0, Math.floor(lowest * 20 - 0.2) / 20),
        max: 1,
        format: (score) => (lab.hasNumbers.value ? scoreWords(lab, score) : percent(score, 0)),
      },
    );
    lanes.forEach((lane, index) => {
      context.fillStyle = laneColour(lane);
      scores(lane).forEach((score, seed) => {
        context.beginPath();
        context.arc(
          plot.x(index + 0.07 * (seed - (SEEDS - 1) / 2)),
          plot.y(Math.max(0, score)),
          3 * theme.scale,
          0,
          2 * Math.PI,
        );
        context.fill();
      });
    });
  }

  function summary(lane: Lane): (string | (() => string))[] {
    const sorted = (): number[] => scores(lane).sort((a, b) => a - b);
    const at = (share: number) => (): string => {
      const place = share * (sorted().length - 1);
      return scoreWords(lab, (sorted()[Math.floor(place)] + sorted()[Math.ceil(place)]) / 2);
    };
    return [wordsFor(lane.name).name, at(0), at(0.5), at(1)];
  }

  const done = (): number => trials.value.length / (SEEDS * lab.lanes.value.length);
  return h(
    "div.points-panel.points-spread",
    h(
      "div.points-spread-head",
      button({
        label: () => (busy.value ? text.stopSeeds : text.runSeeds),
        onClick: () => (busy.value ? stop() : start()),
      }),
      progressBar(() => text.runsDone(trials.value.length, SEEDS * lab.lanes.value.length), done),
    ),
    keyed(
      () => busy.value || trials.value.length > 0,
      (hasBegun) =>
        hasBegun
          ? [
              figure(
                {
                  title: text.spread,
                  caption: () => text.spreadCaption(lab.settings.seed.value, SEEDS),
                  table: () => [
                    [text.learnerAxis, text.seedColumn, measure(), text.millisecondsColumn],
                    ...trials.value.map(({ name, seed, score, milliseconds }) => [
                      name,
                      seed,
                      score,
                      Math.round(milliseconds),
                    ]),
                  ],
                },
                sharpCanvas({ label: text.spreadSummary, aspect: 2.6, draw }),
              ),
              () => table(text.spread, [text.learnerAxis, ...text.spreadColumns], lab.lanes.value.map(summary)),
            ]
          : h("p.hint", text.hint),
    ),
  );
}
