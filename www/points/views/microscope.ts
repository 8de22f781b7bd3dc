/** Follows the picked point through a learner: label, matrix, activation, squares, goodness, winner. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Inspection } from "goodness";
import { wordsFor } from "../../strings/points-learners";
import { microscopeText as text } from "../../strings/points-microscope";
import { type Child, h, significant } from "../../ui";
import { realValue } from "../data/source";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { probe } from "../probe";
import { usesGoodness } from "../setup";
import { goodnessFormula, layerFormula, MOST_WRITTEN } from "./formula";
import { layerTable } from "./layer-table";
import { classChoices, classTag, figureOf, ofLane, range } from "./parts";
import { type LayerSymbols, symbolsOf } from "./symbols";

type Seen = ReadonlySignal<Inspection | undefined>;

function whereItIs(lab: Lab, seen: Seen): string {
  const [x, y] = seen.value?.point ?? lab.picked.value;
  const { units } = lab.source.value;
  if (units.every(({ centre, scale }) => centre === 0 && scale === 1)) return text.point(figureOf(x), figureOf(y));
  const real = [x, y].map((value, axis) => `${units[axis].name} = ${significant(realValue(units[axis], value), 15)}`);
  return text.scaledPoint(real.join(", "), figureOf(x), figureOf(y));
}

/** A bar a class, the winner marked. */
export function scoreBars(lab: Lab, lane: Lane, seen: Seen): HTMLElement {
  const bar = (label: number): HTMLElement => {
    const share = (): number => {
      const scores = seen.value?.scores ?? [];
      const low = Math.min(0, ...scores);
      return (scores[label] - low) / (Math.max(...scores) - low) || 0;
    };
    return h(
      "div",
      { class: "points-score" },
      classTag(lab, label),
      h("span", { class: "points-bar", style: () => `--share: ${share()}; color: var(--class-${label})` }),
      h("span", { class: "points-score-value" }, () => figureOf(seen.value?.scores[label])),
      h("strong", {}, () => (seen.value?.winner === label ? text.wins : "")),
    );
  };
  return h("div", { class: "points-scores" }, range(lane.config.value.classes).map(bar));
}

function layers(
  lab: Lab,
  lane: Lane,
  all: LayerSymbols[],
  seen: Seen,
  label: ReadonlySignal<number>,
  withTables: boolean,
): Child {
  const config = lane.config.value;
  const isFF = usesGoodness(lane.name);
  const isSmall = all.every(({ outputs }) => outputs.length <= MOST_WRITTEN);
  return all.map((symbols, layer) => {
    const matrix = computed(() => seen.value?.layers[layer]);
    const trace = computed(() => seen.value?.passes[isFF ? label.value : 0]?.layers[layer]);
    const parts = [() => matrix.value, () => trace.value] as const;
    const given = (): string =>
      symbols.inputs.map((name, input) => `${name}\u00a0=\u00a0${figureOf(trace.value?.inputs[input])}`).join(", ");
    const table = (): HTMLElement =>
      layerTable({
        title: text.layer(layer + 1),
        symbols,
        matrix: parts[0],
        trace: parts[1],
        showsSquares: isFF,
        onFocus: () => (lab.running.value = false),
        onEdit: (output, input, value) => lane.setWeight(layer, output, input, value),
      });
    return h(
      "div",
      { class: "points-layer-view" },
      all.length > 1 && h("h3", {}, text.layer(layer + 1)),
      symbols.note && h("p", { class: "hint" }, symbols.note),
      isSmall && [h("p", { class: "points-formula muted" }, given), layerFormula(symbols, ...parts)],
      isFF && h("p", { class: "points-formula" }, () => goodnessFormula(trace.value, config.goodness === "mean")),
      withTables && table(),
    );
  });
}

/** Without `tables` it shows only the scores and the formula. */
export function microscope(lab: Lab, { tables = true } = {}): HTMLElement {
  const view = (lane: Lane): Child => {
    const config = lane.config.value;
    const label = signal(0);
    const seen = probe(lane, () => {
      const [x, y] = lab.picked.value;
      return (api) => api.inspect(x, y);
    });
    const symbols = symbolsOf(lane);
    return [
      h(
        "p",
        {},
        h("strong", {}, () => whereItIs(lab, seen)),
        " ",
        wordsFor(lane.name).scores(config.classes),
      ),
      scoreBars(lab, lane, seen),
      usesGoodness(lane.name) &&
        h("div", { class: "row" }, h("span", {}, text.withLabel), classChoices(lab, text.withLabel, label)),
      layers(lab, lane, symbols, seen, label, tables),
      h("p", { class: "hint" }, symbols[0].rule, " ", tables && text.editable),
    ];
  };
  return h("div", { class: "points-panel points-microscope" }, ofLane(lab, view));
}
