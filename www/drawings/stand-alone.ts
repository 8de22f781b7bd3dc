// One small HTML file that recognises a project's symbols. It holds the weights, and the few lines that use them.
import type { Matrix, Model } from "goodness";
import { drawings as text } from "../strings/drawings";
import template from "./stand-alone.html?raw";

/** Each of a neuron's first `inputs` weights is rounded to one byte. Label weights are few and large, and stay exact. */
function neuronsOf(layer: Matrix, inputs: number): object[] {
  return Array.from(layer.bias, (bias, neuron) => {
    const weights = [...layer.weight.subarray(neuron * layer.inputs, (neuron + 1) * layer.inputs)];
    const labels = weights.splice(inputs);
    const scale = Math.max(...weights.map(Math.abs)) / 127 || 1;
    const bytes = btoa(String.fromCharCode(...weights.map((weight) => 128 + Math.round(weight / scale))));
    // Two classes share one label input, which is off for the first.
    return { bytes, scale, bias, labels: labels.length === 1 ? [0, ...labels] : labels };
  });
}

export function standAlonePage(model: Model, title: string): string {
  const { learner, features, threshold } = model.config;
  const inputs = model.features(new Uint8Array(784)).length;
  const layers = model.layers().map((layer, depth) => neuronsOf(layer, depth === 0 ? inputs : layer.inputs));
  const { invitation, clear, noneOfThese } = text;
  const words = { language: document.documentElement.lang, title, invitation, clear, noneOfThese };
  const data = JSON.stringify({ words, names: model.classNames, learner, features, threshold, layers });
  // With no "<" left in it, the user's words cannot end the script.
  const script = `<script type="application/json" id="model">${data.replaceAll("<", "\\u003c")}</script>`;
  return template.replace("</head>", () => `${script}\n</head>`);
}
