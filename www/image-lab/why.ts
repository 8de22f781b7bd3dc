// Pictures of what a model has learnt, and of why it gave its answer.
import { computed } from "@preact/signals-core";
import { edgeTiles, Explainer, weightTiles } from "goodness";
import type { Features, Model, NeuronShare, SignedTile } from "goodness";
import { digits } from "../strings/digits";
import { why as text } from "../strings/digits-panels";
import { figure, h, read, rgb, sharpCanvas, signLegend, type LegendItem, type Live, type Surface } from "../ui";
import { lead } from "./parts";
import { owned } from "./work";

const scratch = document.createElement("canvas");

/** Orange above zero and blue below. */
function paintTile({ context, theme }: Surface, side: number, tile?: SignedTile, x = 0, y = 0): void {
  context.fillStyle = theme.panel;
  context.fillRect(x, y, side, side);
  if (!tile) return;
  const colours = [theme.classes[0], theme.classes[1], theme.line].map(rgb);
  const image = new ImageData(tile.side, tile.side);
  tile.kinds.forEach((kind, cell) => {
    image.data.set(colours[kind], 4 * cell);
    image.data[4 * cell + 3] = tile.strengths[cell];
  });
  scratch.width = scratch.height = tile.side;
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, x, y, side, side);
}

function tileCanvas(label: Live<string>, tile: Live<SignedTile | undefined>): HTMLElement {
  return sharpCanvas({ label, draw: (surface) => paintTile(surface, surface.width, read(tile)) });
}

/** The first `columns` × `rows` neurons of a model's first matrix. */
export function weightsFigure(
  model: Live<Model | undefined>,
  name: Live<string | undefined>,
  columns: number,
  rows: number,
): HTMLElement {
  const most = columns * rows;
  const weights = computed(() => {
    const now = read(model);
    return now && weightTiles(now, most);
  });
  function draw(surface: Surface): void {
    const gap = 3;
    // A narrow screen gives the canvas a taller shape, and so fewer columns.
    const across = Math.round(Math.sqrt((most * surface.width) / surface.height));
    const step = Math.min((surface.width + gap) / across, (surface.height + gap) / Math.ceil(most / across));
    const tiles = weights.value?.tiles ?? Array<undefined>(most).fill(undefined);
    tiles.forEach((tile, at) =>
      paintTile(surface, step - gap, tile, (at % across) * step, Math.floor(at / across) * step),
    );
  }
  const title = (): string => digits.tilesTitle(weights.value, read(name));
  return figure(
    { title, name: "weights", legend: () => signLegend(digits.tilesPositive, digits.tilesNegative) },
    sharpCanvas({ label: digits.tilesSummary, class: "digits-tiles", aspect: columns / rows, draw }),
  );
}

/** What a model on edges gets in place of the pixels of `image`. */
export function edgesFigure(image: Live<Uint8Array | undefined>): HTMLElement {
  const tiles = computed(() => {
    const pixels = read(image);
    return pixels && edgeTiles(pixels);
  });
  function map(words: string, direction: number): HTMLElement {
    const arrow = h("span", { "aria-hidden": true }, "→↘↓↙←↖↑↗"[direction]);
    const tile = computed(() => tiles.value?.[direction]);
    return h("div.digits-edge", tileCanvas(words, tile), arrow);
  }
  return figure(
    { title: () => (tiles.value ? digits.edgesTitle : digits.edgesEmpty), caption: digits.edgesCaption },
    h("div.digits-voice-row", digits.directions.map(map)),
  );
}

/** Room for `length` neurons, each with its weights and its share of the lead. */
function neurons(title: () => string, length: number, all: () => NeuronShare[] | undefined): HTMLElement {
  function neuron(rank: number): HTMLElement {
    const found = computed(() => all()?.[rank]);
    const label = (): string => text.weightsOf(found.value?.number);
    return h(
      "div.digits-voice",
      tileCanvas(label, () => found.value?.tile),
      h("strong", () => found.value && text.share(found.value.share)),
      h("span", { "aria-hidden": true }, () => found.value && text.number(found.value.number)),
    );
  }
  const row = Array.from({ length }, (_, rank) => neuron(rank));
  return figure({ title }, h("div.digits-voice-row", row));
}

export function whyPanel(model: Live<Model | undefined>, image: Live<Uint8Array | undefined>): HTMLElement {
  const explainer = owned(model, (now) => new Explainer(now));
  const why = computed(() => {
    const pixels = read(image);
    return pixels && explainer.value?.explain(pixels);
  });
  const features = (): Features => read(model)?.config.features ?? "pixels";
  const against = (): string => text.countsAgainst(why.value?.runnerUp);
  const legend = (): LegendItem[] => signLegend(text.countsFor(why.value?.winner), against());

  function map(part: "inputs" | "weights"): HTMLElement {
    const summary = (): string => (why.value ? text.mapSummary(why.value, why.value[part]) : text.empty);
    const canvas = tileCanvas(summary, () => why.value?.[part].tile);
    return figure({ title: () => text.maps[features()][part], name: `why-${part}`, legend }, canvas);
  }
  const supporting = (): string => text.strongest(why.value?.winner);
  return h(
    "div.stack.digits-why",
    lead(() => (why.value ? text.sentence(why.value) : text.empty)),
    h("div.digits-maps", map("inputs"), map("weights")),
    h(
      "div.digits-voices",
      neurons(supporting, 6, () => why.value?.supporters),
      neurons(against, 2, () => why.value?.opponents),
    ),
    h("p.hint", () => text.method[features()]),
  );
}
