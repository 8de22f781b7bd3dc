/** One update in numbers that can be checked on a calculator: the forward pass, the loss, and the new weights. */

import { activationDerivatives, type Plan, type PointUpdate, type WorkedPass } from "goodness";
import { updateText as text } from "../../strings/points-update";
import { type Child, h, numberList, significant } from "../../ui";
import { hasGoodness, hiddenLayers, inputName } from "../network/names";
import { weightIn } from "../network/wires";
import { factor, figureOf, placesFor, range, sumOf, table, weightedSum } from "./parts";

/** An update, and the names to tell it in. */
export interface Story {
  plan: Plan;
  classNames: string[];
  update: PointUpdate;
}

/** Gradients are often small, so they get a place more than other numbers. */
const FINE = 4;
/** More weights than this are not listed. */
const MOST_LISTED = 64;

const formula = (words: string): HTMLElement => h("p.points-formula", words);
const signed = (value: number): string => (value < 0 ? "−1" : "+1");

/** Round numbers are written short, if all of an update's numbers are round. */
function placesIn({ update }: Story, most = 3): number {
  const { layers, passes } = update.worked;
  const weights = layers.flatMap(({ before, after }) => [before, after].flatMap(({ weight, bias }) => [weight, bias]));
  const signals = passes.flatMap((pass) => pass.layers.flatMap(({ inputs, sums, outputs }) => [inputs, sums, outputs]));
  return placesFor([...weights, ...signals].flat(), most);
}

/** "True label: " and so on, where there is more than one pass. */
function passName({ update }: Story, pass: WorkedPass): string {
  return pass.label === undefined ? "" : `${pass.label === update.target ? text.trueLabel : text.wrongLabel}: `;
}

/** A layer's goodness with the true label, and with the wrong one that it drew. */
export function goodnessPair([good, ...wrong]: WorkedPass[], layer: number): number[] {
  const bad = wrong.reduce((a, b) => (b.dlossDg[layer] > a.dlossDg[layer] ? b : a));
  return [good, bad].map((pass) => pass.layers[layer].goodness ?? 0);
}

export function forwardLines(story: Story, layer: number, neuron: number): Child {
  const { plan, update } = story;
  const { learner, activation, task } = plan.config;
  const places = placesIn(story);
  return update.worked.passes.map((pass) => {
    const { inputs, sums, outputs } = pass.layers[layer];
    const [z, y] = [figureOf(sums[neuron], places), figureOf(outputs[neuron], places)];
    const lastRule = learner === "perceptron" ? text.sign(signed(outputs[neuron])) : text.outputs[task](y);
    const output = layer < hiddenLayers(plan) ? text.activated(activation, y) : lastRule;
    const sum = weightedSum(update.worked.layers[layer].before, neuron, inputs, places);
    return h("p.points-formula", `${passName(story, pass)}z = ${sum} =\u00a0${z}`, h("span", output));
  });
}

export function goodnessLines(story: Story, layer: number): Child {
  return story.update.worked.passes.map((pass) => {
    const { outputs, goodness } = pass.layers[layer];
    const squares = sumOf(outputs.map((y) => `${factor(y)}²`));
    const sum = story.plan.config.goodness === "mean" ? `(${squares}) / ${outputs.length}` : squares;
    return formula(`${passName(story, pass)}g = ${sum} = ${figureOf(goodness)}`);
  });
}

function lossFormula({ plan, classNames, update }: Story): [words: string, formula: string] {
  const { task, depth, loss, threshold } = plan.config;
  const { passes } = update.worked;
  const { outputs } = passes[0].layers[passes[0].layers.length - 1];
  if (task === "regression") return [text.losses.squared, `(${figureOf(outputs[0])} − ${factor(update.target)})²`];
  if (!hasGoodness(plan))
    return [text.losses.crossEntropy(classNames[update.target]), `−ln(${figureOf(outputs[update.target], FINE)})`];

  const rule = (layer: number): string => {
    const [good, bad] = goodnessPair(passes, layer).map((goodness) => figureOf(goodness));
    const theta = significant(threshold);
    return loss === "threshold"
      ? `softplus(${theta} − ${good}) + softplus(${bad} − ${theta})`
      : `softplus(${bad} − ${good})`;
  };
  const words = `${loss === "threshold" ? text.losses.threshold : text.losses.contrast} ${text.losses.softplus}`;
  if (depth === 1) return [words, rule(0)];
  return [`${words} ${text.losses.deep}`, `(${range(depth).map(rule).join(" + ")}) / ${depth}`];
}

export function lossLines(story: Story): Child {
  const [words, working] = lossFormula(story);
  return [h("p.hint", words), formula(`${text.loss} = ${working} = ${figureOf(story.update.worked.loss, FINE)}`)];
}

/** How δ = ∂loss/∂z comes about, in words and then in numbers. */
function deltaLines(story: Story, layer: number, neuron: number): Child {
  const { plan, update } = story;
  const { activation, goodness, task, outputs: width } = plan.config;
  const line = (pass: WorkedPass, working: string): HTMLElement =>
    formula(`${passName(story, pass)}δ = ${working} = ${figureOf(pass.deltas[layer][neuron], FINE)}`);
  const output = (pass: WorkedPass): number => pass.layers[layer].outputs[neuron];
  const derivative = (pass: WorkedPass): string =>
    factor(activationDerivatives(activation, Float32Array.of(pass.layers[layer].sums[neuron]))[0]);
  const hint = (words: string): HTMLElement => h("p.hint", words);
  const { passes } = update.worked;
  const [pass] = passes;

  if (hasGoodness(plan)) {
    const share = goodness === "mean" ? ` / ${width}` : "";
    const working = (pass: WorkedPass): string =>
      `${factor(pass.dlossDg[layer], FINE)} × 2 × ${factor(output(pass))} × ${derivative(pass)}${share}`;
    return [hint(text.deltas.local(share)), passes.map((pass) => line(pass, working(pass)))];
  }
  if (layer < hiddenLayers(plan)) {
    const next = update.worked.layers[layer + 1].before;
    const terms = pass.deltas[layer + 1].map(
      (delta, to) => `${factor(weightIn(next, { neuron: to, input: neuron }))} × ${factor(delta, FINE)}`,
    );
    return [hint(text.deltas.hidden), line(pass, `[${sumOf(terms)}] × ${derivative(pass)}`)];
  }
  if (task === "regression")
    return [hint(text.deltas.number), line(pass, `2 × (${figureOf(output(pass))} − ${factor(update.target)})`)];
  return [hint(text.deltas.class), line(pass, `${figureOf(output(pass), FINE)} − ${Number(neuron === update.target)}`)];
}

/** A neuron's weights and then its bias, each with the input that it met in each pass. */
function weightRows({ plan, classNames, update }: Story, layer: number, neuron: number) {
  const { before, gradient, change, after } = update.worked.layers[layer];
  return [...range(Math.min(before.inputs, MOST_LISTED)), undefined].map((input) => {
    const [weight, slope, moved, next] = [before, gradient, change, after].map((matrix) =>
      weightIn(matrix, { neuron, input }),
    );
    const xs = update.worked.passes.map((pass) => (input === undefined ? 1 : pass.layers[layer].inputs[input]));
    return { name: inputName(plan, classNames, layer, input), xs, weight, gradient: slope, change: moved, next };
  });
}

export function gradientLines(story: Story, layer: number, neuron: number): Child {
  const { passes, rate } = story.update.worked;
  const [places, fine] = [placesIn(story), placesIn(story, FINE)];
  const rows = weightRows(story, layer, neuron).map(({ name, xs, weight, gradient, change, next }) => [
    name,
    numberList(xs.map((x) => figureOf(x, places))),
    ...[weight, gradient, -change, next].map((value) => figureOf(value, fine)),
  ]);
  return [deltaLines(story, layer, neuron), table(text.weights, text.columns(significant(rate), passes.length), rows)];
}

/** The perceptron has no gradient: its rule moves the weights only after a mistake. */
export function ruleLines(story: Story, neuron: number): Child {
  const { passes, rate } = story.update.worked;
  const output = passes[0].layers[0].outputs[neuron];
  const miss = -passes[0].deltas[0][neuron];
  if (miss === 0) return h("p", text.neuronRight(signed(output)));
  const places = placesIn(story);
  const rows = weightRows(story, 0, neuron).map(({ name, xs, weight, change, next }) => [
    name,
    figureOf(weight, places),
    `${significant(rate)} × ${miss > 0 ? "2" : "(−2)"} × ${factor(xs[0], places)} = ${figureOf(change, places)}`,
    figureOf(next, places),
  ]);
  return [h("p", text.neuronWrong(signed(output), signed(miss))), table(text.weights, text.ruleColumns, rows)];
}
