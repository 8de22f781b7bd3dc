/** The picture of a network: one for every learner. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { Neuron, PlainMatrix, Weight } from "goodness";
import { networkText as text } from "../../strings/points-network";
import { numberList, sharpCanvas, significant, type Surface, theme } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { probe } from "../probe";
import type { Flow } from "./flow";
import { type Column, columnsOf, HEAD, mappedNodes, nodeOf, place, type PlacedColumn, type Wire } from "./layout";
import { classOfOutput, hasGoodness, inputName } from "./names";
import { curvePainter, drawNodes, drawNumbers, heatPainter, type NodeMap, type NodeOptions } from "./nodes";
import {
  drawBackward,
  drawBiases,
  drawForward,
  drawLocal,
  drawPlainWires,
  drawValues,
  drawWeights,
  letterOf,
} from "./wires";

export interface PictureOptions {
  /** The label that Forward-Forward is shown. */
  label: () => number;
  /** In place of the learner's present weights. */
  layers?: () => PlainMatrix[] | undefined;
  flow?: () => Flow | undefined;
  progress?: ReadonlySignal<number>;
  chosenNeurons?: () => Neuron[];
  chosenWeight?: () => Weight | undefined;
}

export interface Picture {
  canvas: HTMLCanvasElement;
  columns: ReadonlySignal<Column[]>;
  /** Empty until the canvas has a size. */
  placed: ReadonlySignal<PlacedColumn[]>;
  /** How often each column's fold has been turned. */
  pages: Signal<number[]>;
}

const includes = (neurons: Neuron[], layer: number, neuron: number): boolean =>
  neurons.some((other) => other.layer === layer && other.neuron === neuron);

/** A Chinese character is about as wide as two letters. */
const widthInLetters = (name = ""): number => name.replace(/\p{Script=Han}/gu, "xx").length;

/** Build it again when the learner's layers change. */
export function networkPicture(lab: Lab, lane: Lane, options: PictureOptions): Picture {
  const plan = lane.plan.peek();
  const { classNames } = lab.source.peek();
  /** Whether there is room to write every weight. */
  const isTiny =
    !hasGoodness(plan) &&
    plan.layers.length <= 2 &&
    plan.layers.every(([inputs, neurons]) => inputs <= 3 && neurons === 1);
  const pages = signal<number[]>([]);
  const label = computed(options.label);
  const columns = computed(() => columnsOf(plan, label.value, pages.value));
  const size = signal({ width: 0, height: 0 });
  const off = (): Neuron[] => lane.snapshot.value?.switchedOff ?? [];

  const maps = probe(
    lane,
    () => {
      const [shown, quickly, shownLabel] = [columns.value, lane.running.value, label.value];
      const nodes = mappedNodes(shown);
      return async (api): Promise<NodeMap[]> => {
        const grids = await api.nodeMaps(
          nodes.map(([column, index]) => nodeOf(shown[column], index)),
          shownLabel,
          quickly,
        );
        return grids.map((grid, order) => ({ ...grid, column: nodes[order][0], index: nodes[order][1] }));
      };
    },
    () => (lab.settings.speed.value === "full" ? 100 : 0),
  );
  const painter = computed(() => {
    if (!maps.value) return undefined;
    if (!lab.frame.value.plane.up) return curvePainter(columns.value, maps.value, theme.value);
    // A goodness or a probability has the colour of its class. All else is coloured by its sign.
    const isOfClass = ({ kind }: Column): boolean =>
      kind === "scores" || (kind === "outputs" && plan.config.learner === "mlp" && classNames.length > 0);
    return heatPainter(columns.value, maps.value, theme.value, ({ column, index }) =>
      isOfClass(columns.value[column]) ? index : undefined,
    );
  });

  const nameOf: NodeOptions["nameOf"] = ({ kind, count }, index) => {
    if (kind === "inputs") return { name: inputName(plan, classNames, 0, index) };
    if (kind !== "outputs" && kind !== "scores") return undefined;
    const marker = kind === "scores" ? index : classOfOutput(plan, index);
    if (marker === undefined) return { name: plan.encoding.target.name };
    return count === 1 ? { name: text.signOutput } : { name: classNames[marker], marker };
  };

  const placed = computed(() => {
    const { width, height } = size.value;
    const { scale } = theme.value;
    const [first, last] = [columns.value[0], columns.value[columns.value.length - 1]];
    const roomFor = (column: Column, extra: number): number => {
      const letters = Math.max(...column.shown.map((index) => widthInLetters(nameOf(column, index)?.name)));
      return Math.min((isTiny ? 0.3 : 0.2) * width, (extra + 6.2 * letters) * scale);
    };
    const [left, right] = [Math.max(26 * scale, roomFor(first, 10)), roomFor(last, 22)];
    const area = { left, top: HEAD * scale, width: width - left - right, height: height - (HEAD + 15) * scale };
    return width > 0 ? place(columns.value, area, scale) : [];
  });

  const nodeOptions: NodeOptions = {
    nameOf,
    titleOf: ({ kind, count }) => text.columns[kind](count, plan.config.goodness === "mean"),
    symbolOf({ kind }, index) {
      if (kind === "sum") return text.sumSymbol(plan.config.goodness === "mean");
      const labelInput = kind === "inputs" ? index - plan.inputNames.length : -1;
      return labelInput < 0 ? undefined : String(Number(label.value === (classNames.length === 2 ? 1 : labelInput)));
    },
    isChosen: ({ kind, layer }, index) =>
      kind === "scores" ? index === label.value : includes(options.chosenNeurons?.() ?? [], layer, index),
    isOff: ({ layer }, index) => includes(off(), layer, index),
  };

  function draw(surface: Surface): void {
    const { context, width, height } = surface;
    if (size.peek().width !== width || size.peek().height !== height) size.value = { width, height };
    const [nodes, flow, progress] = [placed.value, options.flow?.(), options.progress?.value ?? 1];
    const layers = options.layers?.() ?? lane.snapshot.value?.layers;
    const selected = options.chosenWeight?.();
    const chosen = flow?.gradients ? [] : (options.chosenNeurons?.() ?? []);
    const touches = (neurons: Neuron[], { layer, neuron, input }: Wire): boolean =>
      includes(neurons, layer, neuron) || includes(neurons, layer - 1, input);
    function emphasis(wire: Wire): number {
      if (touches(off(), wire) || (flow && flow.phase !== "forward")) return 0.12;
      return selected || (chosen.length > 0 && !touches(chosen, wire)) ? 0.35 : 1;
    }

    context.textBaseline = "middle";
    drawPlainWires(surface, nodes, label.value);
    if (layers) drawWeights(surface, nodes, layers, { selected, emphasis });
    if (layers && flow?.phase === "forward" && progress < 1)
      drawForward(surface, nodes, layers, flow, progress * (nodes.length - 1));
    if (flow?.gradients && flow.phase === "back") drawBackward(surface, nodes, flow.gradients, progress);
    if (flow?.gradients && flow.phase === "local") drawLocal(surface, nodes, flow, flow.gradients, progress);
    drawNodes(surface, nodes, { ...nodeOptions, paint: painter.value });
    if (layers) drawBiases(surface, nodes, layers, selected);
    if (layers && isTiny) drawValues(surface, nodes, layers);
    if (flow) drawNumbers(surface, nodes, flow, progress, label.value);
  }

  function summary(): string {
    const widths = plan.layers.map(([, neurons]) => neurons);
    const told = isTiny && !lane.running.value ? (lane.snapshot.value?.layers ?? []) : [];
    const values = told.flatMap((layer) => [
      ...layer.weight.map((weight, input) => `${letterOf(layer, input)} = ${significant(weight)}`),
      `b = ${significant(layer.bias[0])}`,
    ]);
    return `${text.summary(plan.layers[0][0], widths)} ${numberList(values)}`;
  }
  return { canvas: sharpCanvas({ label: summary, draw }), columns, placed, pages };
}
