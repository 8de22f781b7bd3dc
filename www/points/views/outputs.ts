/** One small map an output: what each has learnt to respond to. */

import { signal } from "@preact/signals-core";
import { microscopeText as text } from "../../strings/points-microscope";
import { type Child, choices, figure, h, sharpCanvas, signLegend, type Surface } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { probe } from "../probe";
import { usesGoodness } from "../setup";
import { paintCells } from "./heat";
import { classChoices, ofLane } from "./parts";
import { symbolsOf } from "./symbols";

const GAP = 4;

function outputTiles(lab: Lab, lane: Lane): Child {
  const [label, layer] = [signal(0), signal(0)];
  const isFF = usesGoodness(lane.name);
  const layers = symbolsOf(lane).slice(0, isFF ? undefined : 1);
  const names = layers[0].outputs;
  const columns = Math.max(3, Math.ceil(Math.sqrt(names.length * 1.6)));
  const rows = Math.ceil(names.length / columns);
  const maps = probe(lane, () => {
    const request = [Math.max(16, Math.round(160 / columns)), layer.value, label.value] as const;
    return (api) => api.outputMaps(...request);
  });

  function draw({ context, width, theme }: Surface): void {
    const side = (width + GAP) / columns - GAP;
    const { size = 0, values = new Float32Array() } = maps.value ?? {};
    const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);
    names.forEach((name, output) => {
      const [left, top] = [output % columns, Math.floor(output / columns)].map((place) => place * (side + GAP));
      const value = (cell: number): number => values[cell * names.length + output];
      context.fillStyle = theme.panel;
      context.fillRect(left, top, side, side);
      const strength = (cell: number): number => 0.85 * Math.sqrt(Math.abs(value(cell)) / largest);
      if (size)
        paintCells(
          context,
          { left, top, width: side, height: side },
          size,
          theme.classes,
          (cell) => +(value(cell) > 0),
          strength,
        );
      context.fillStyle = theme.ink;
      if (side > 40) context.fillText(name, left + 3, top + 12 * theme.scale);
    });
  }

  const legend = () => signLegend(text.above, text.below);
  const layerChoices = layers.map((_, value) => ({ value, label: text.layer(value + 1) }));
  return [
    isFF && h("div", { class: "row" }, h("span", {}, text.withLabel), classChoices(lab, text.withLabel, label)),
    layers.length > 1 && choices(text.whichLayer, layer, layerChoices),
    figure(
      { title: text.outputMaps, name: "outputs", legend, caption: text.outputsCaption },
      sharpCanvas({ label: text.outputsSummary(names.length), aspect: columns / rows, draw }),
    ),
  ];
}

export function outputMaps(lab: Lab): HTMLElement {
  return h(
    "div",
    { class: "points-panel" },
    ofLane(lab, (lane) => outputTiles(lab, lane)),
  );
}
