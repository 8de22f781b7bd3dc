import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { Explainer, type Explanation, type Features, type Model } from "goodness";
import { why as text } from "../../strings/digits-panels";
import {
  figure,
  h,
  type LegendItem,
  type Live,
  onCleanup,
  read,
  sharpCanvas,
  signLegend,
  type Surface,
  watch,
} from "../../ui";
import { lead } from "./parts";
import { firstLayer, paintSigned, rowOf } from "./tiles";

const NEURONS_FOR = 6;
const NEURONS_AGAINST = 2;

/** An explanation, with the names of its two classes. */
type Named = Explanation & { names: [winner: string, runnerUp: string] };
type Why = ReadonlySignal<Named | undefined>;

/** Why `model` answers `image` as it does. */
function explanation(model: Live<Model | undefined>, image: Live<Uint8Array | undefined>): Why {
  const explainer = signal<Explainer>();
  watch(() => {
    const now = read(model);
    const made = now && new Explainer(now);
    explainer.value = made;
    onCleanup(() => ((explainer.value = undefined), made?.free()));
  });
  return computed((): Named | undefined => {
    const pixels = read(image);
    const found = pixels && explainer.value?.explain(pixels);
    if (!found) return undefined;
    const nameOf = (label: number): string => read(model)?.classNames[label] ?? String(label);
    return { ...found, names: [nameOf(found.winner), nameOf(found.runnerUp)] };
  });
}

/** Where ink counts for the winner and where for the runner-up: the ink that is there, or any that might be. */
function inputMap(why: Why, part: "inputs" | "weights", features: () => Features): HTMLElement {
  const draw = (surface: Surface): void => paintSigned(surface, why.value?.[part] ?? [], 0, 0, surface.width);
  const legend = (): LegendItem[] =>
    signLegend(text.countsFor(why.value?.names[0]), text.countsAgainst(why.value?.names[1]));
  return figure(
    { title: () => text.maps[features()][part], name: `why-${part}`, legend },
    sharpCanvas({ label: () => (why.value ? text.mapSummary(...why.value.names, why.value[part]) : text.empty), draw }),
  );
}

/** The neurons that count most for the winner, and most against it, each with its weights. */
function neurons(why: Why, model: Live<Model | undefined>): HTMLElement {
  const matrix = computed(() => firstLayer(read(model)));
  const ranked = computed(() =>
    (why.value?.outputs ?? []).map((share, output) => ({ share, output })).sort((a, b) => b.share - a.share),
  );
  function neuron(rank: number, sign: number): HTMLElement {
    const found = computed(() => {
      const candidate = ranked.value.at(rank);
      return candidate && candidate.share * sign > 0 ? candidate : undefined;
    });
    const draw = (surface: Surface): void =>
      paintSigned(
        surface,
        found.value && matrix.value ? rowOf(matrix.value, found.value.output) : [],
        0,
        0,
        surface.width,
      );
    return h(
      "div.digits-voice",
      sharpCanvas({ label: () => text.weightsOf(found.value?.output), draw }),
      h("strong", () => text.share(found.value?.share)),
      h("span", { "aria-hidden": true }, () => found.value && text.number(found.value.output)),
    );
  }
  const group = (title: () => string, length: number, sign: number): HTMLElement =>
    figure(
      { title },
      h(
        "div.digits-voice-row",
        Array.from({ length }, (_, at) => neuron(sign > 0 ? at : -1 - at, sign)),
      ),
    );
  return h(
    "div.digits-voices",
    group(() => text.strongest(why.value?.names[0]), NEURONS_FOR, 1),
    group(() => text.countsAgainst(why.value?.names[1]), NEURONS_AGAINST, -1),
  );
}

export function whyPanel(model: Live<Model | undefined>, image: Live<Uint8Array | undefined>): HTMLElement {
  const why = explanation(model, image);
  const features = (): Features => read(model)?.config.features ?? "pixels";
  return h(
    "div.stack.digits-why",
    lead(() => (why.value ? text.sentence(...why.value.names, why.value) : text.empty)),
    h("div.digits-maps", inputMap(why, "inputs", features), inputMap(why, "weights", features)),
    neurons(why, model),
    h("p.hint", () => text.method[features()]),
  );
}
