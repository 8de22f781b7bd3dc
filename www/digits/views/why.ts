import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { Explainer, type Explanation, type Model } from "goodness";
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
import { paintSigned, rowOf } from "./tiles";

const VOICES_FOR = 6;
const VOICES_AGAINST = 2;

type Why = ReadonlySignal<Explanation | undefined>;

/** Why `model` answers `image` as it does. */
export function explanation(model: Live<Model | undefined>, image: Live<Uint8Array | undefined>): Why {
  const explainer = signal<Explainer>();
  watch(() => {
    const now = read(model);
    const made = now && new Explainer(now);
    explainer.value = made;
    onCleanup(() => ((explainer.value = undefined), made?.free()));
  });
  return computed(() => {
    const pixels = read(image);
    return pixels && explainer.value?.explain(pixels);
  });
}

/** Where ink counts for the winner and where for the runner-up: the ink that is there, or every pixel. */
export function pixelMap(why: Why, part: "pixels" | "weights" = "pixels"): HTMLElement {
  const draw = (surface: Surface): void => paintSigned(surface, why.value?.[part] ?? [], 0, 0, surface.width);
  const legend = (): LegendItem[] =>
    signLegend(text.countsFor(why.value?.winner), text.countsAgainst(why.value?.runnerUp));
  return figure(
    { title: text.maps[part], name: `why-${part}`, legend },
    sharpCanvas({ label: () => (why.value ? text.mapSummary(why.value, part) : text.empty), draw }),
  );
}

/** The outputs that speak most for the winner, and most against it, each with its weights. */
function voices(why: Why, model: Live<Model | undefined>): HTMLElement {
  const matrix = computed(() => read(model)?.layers()[0]);
  const ranked = computed(() =>
    (why.value?.outputs ?? []).map((share, output) => ({ share, output })).sort((a, b) => b.share - a.share),
  );
  function voice(rank: number, sign: number): HTMLElement {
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
      "div",
      { class: "digits-voice" },
      sharpCanvas({ label: () => text.voice(found.value?.output), draw }),
      h("strong", {}, () => text.share(found.value?.share)),
      h("span", { "aria-hidden": true }, () => found.value && text.number(found.value.output)),
    );
  }
  const group = (title: () => string, length: number, sign: number): HTMLElement =>
    figure(
      { title },
      h(
        "div",
        { class: "digits-voice-row" },
        Array.from({ length }, (_, at) => voice(sign > 0 ? at : -1 - at, sign)),
      ),
    );
  return h(
    "div",
    { class: "digits-voices" },
    group(() => text.loudest(why.value?.winner), VOICES_FOR, 1),
    group(() => text.countsAgainst(why.value?.runnerUp), VOICES_AGAINST, -1),
  );
}

export function whyPanel(model: Live<Model | undefined>, image: Live<Uint8Array | undefined>): HTMLElement {
  const why = explanation(model, image);
  return h(
    "div",
    { class: "stack digits-why" },
    lead(() => (why.value ? text.sentence(why.value) : text.empty)),
    h("div", { class: "digits-maps" }, pixelMap(why), pixelMap(why, "weights")),
    voices(why, model),
    h("p", { class: "hint" }, text.method),
  );
}
