/** The pattern associator: pairs to edit, their weights, and recall from a distorted input. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { text } from "../../strings/points-associator";
import {
  button,
  type Child,
  choices,
  drawAxes,
  figure,
  follow,
  h,
  icon,
  keyed,
  segmented,
  sharpCanvas,
  signLegend,
  toggle,
  twoWay,
} from "../../ui";
import { range } from "../views/parts";
import { cellBlock } from "./cells";
import { type Memory, teach } from "./memory";
import {
  differences,
  flipped,
  isOn,
  type Layout,
  LAYOUTS,
  MOST_PAIRS,
  type Pair,
  type Pairs,
  STARTING_PAIRS,
} from "./patterns";
import "./associator.css";

type Taught = ReadonlySignal<Memory | undefined>;

const arrow = (from: Child, to: Child): HTMLElement => h("div.points-pair", from, icon("next"), to);

function pairEditor(state: Signal<Pairs>, layout: Layout): Child {
  const pairs = (): Pair[] => state.value.pairs;
  const set = (pairs: Pair[]): void => void (state.value = { layout, pairs });
  const block = (index: number, side: number): HTMLElement =>
    cellBlock({
      label: [text.input, text.target][side](index + 1),
      layout,
      pattern: () => pairs()[index]?.[side],
      onChange: (pattern) => set(pairs().with(index, pairs()[index].with(side, pattern) as Pair)),
    });
  const random = (): number => Math.floor(Math.random() * 2 ** LAYOUTS[layout].cells);
  return [
    keyed(
      () => pairs().length,
      (length) => range(length).map((index) => arrow(block(index, 0), block(index, 1))),
    ),
    h(
      "div.row",
      button({
        label: text.addPair,
        disabled: () => pairs().length >= MOST_PAIRS,
        onClick: () => set([...pairs(), [random(), random()]]),
      }),
      button({
        label: text.removePair,
        kind: "quiet",
        disabled: () => pairs().length < 2,
        onClick: () => set(pairs().slice(0, -1)),
      }),
    ),
  ];
}

function weightFigure(state: ReadonlySignal<Pairs>, memory: Taught): HTMLElement {
  const legend = () => signLegend(text.positive, text.negative);
  const canvas = sharpCanvas({
    label: text.weightsSummary,
    aspect: 1.4,
    draw(surface) {
      const { context, theme } = surface;
      const { cells } = LAYOUTS[state.value.layout];
      const axis = { min: 0.5, max: cells + 0.5 };
      const plot = drawAxes(
        surface,
        { ...axis, label: text.inputAxis },
        { ...axis, label: text.outputAxis },
        { grid: false, square: true },
      );
      context.fillStyle = theme.panel;
      context.fillRect(plot.left, plot.top, plot.width, plot.height);
      const weights = memory.value?.weights ?? [];
      const [largest, side] = [Math.max(1e-9, ...weights.map(Math.abs)), plot.width / cells];
      weights.forEach((weight, index) => {
        [context.fillStyle, context.globalAlpha] = [theme.classes[+(weight > 0)], Math.abs(weight) / largest];
        context.fillRect(
          plot.x((index % cells) + 0.5),
          plot.y(Math.floor(index / cells) + 1.5),
          side - 0.5,
          side - 0.5,
        );
      });
    },
  });
  return figure({ title: text.weights, legend }, canvas);
}

function recallPanel(state: ReadonlySignal<Pairs>, layout: Layout, memory: Taught): Child {
  const { cells } = LAYOUTS[layout];
  const [chosen, flips] = [signal(0), signal(0)];
  const length = computed(() => state.value.pairs.length);
  follow(length, (length) => (chosen.value = Math.min(chosen.value, length - 1)));
  follow(chosen, () => (flips.value = 0));
  const pair = (): Pair => state.value.pairs[chosen.value] ?? [0, 0];
  const cue = (): number => pair()[0] ^ flips.value;
  const answer = computed(() => memory.value?.recall(cue()));
  const flipOne = (): void => {
    const whole = range(cells).filter((cell) => !isOn(flips.value, cell));
    flips.value = flipped(flips.value, whole[Math.floor(Math.random() * whole.length)] ?? 0);
  };
  const outcome = (): string =>
    answer.value === undefined
      ? text.untaught
      : text.outcome(differences(flips.value, 0), differences(answer.value, pair()[1]), cells, chosen.value + 1);
  return [
    choices(text.startFrom, chosen, () =>
      range(length.value).map((value) => ({ value, label: text.input(value + 1) })),
    ),
    arrow(
      cellBlock({
        label: text.cue,
        layout,
        pattern: cue,
        expected: () => pair()[0],
        onChange: (now) => (flips.value = now ^ pair()[0]),
      }),
      cellBlock({ label: text.answer, layout, pattern: () => answer.value, expected: () => pair()[1] }),
    ),
    h(
      "div.row",
      button({ label: text.flip, onClick: flipOne }),
      button({ label: text.mend, kind: "quiet", disabled: () => flips.value === 0, onClick: () => (flips.value = 0) }),
    ),
    h("p", { role: "status", id: "recall-outcome" }, outcome),
  ];
}

/** `spare` keeps the pairs of the layout that is not on show. */
export function associator(state: Signal<Pairs>, spare: Signal<Pairs | undefined>): HTMLElement {
  const [memory, withNoise] = [signal<Memory | undefined>(), signal(true)];
  const replace = (next?: Memory): void => {
    const old = memory.value;
    memory.value = next;
    old?.free();
  };
  follow(
    () => [state.value, withNoise.value],
    () => replace(),
  );
  const progress = (): string => {
    const mistakes = memory.value?.mistakes;
    if (!mistakes) return text.untaught;
    if (mistakes.at(-1) !== 0) return text.notLearnt(mistakes.length, mistakes.at(-1) ?? 0);
    return memory.value?.hasNoiseClashed ? text.learntWithoutNoise : text.learnt(mistakes);
  };
  function switchTo(layout: Layout): void {
    const left = state.value;
    state.value = spare.value?.layout === layout ? spare.value : { layout, pairs: STARTING_PAIRS[layout] };
    spare.value = String(left.pairs) === String(STARTING_PAIRS[left.layout]) ? undefined : left;
  }
  const inLayout = (view: (layout: Layout) => Child): Child => keyed(() => state.value.layout, view);
  const column = (title: string, ...content: Child[]): HTMLElement => h("div.stack", h("h3", title), content);
  return h(
    "section.points-associator",
    { "aria-label": text.title },
    h("header.stack", h("h2", text.title), h("p.prose", text.intro)),
    column(
      text.pairs,
      segmented({
        ...text.layout,
        value: twoWay(() => state.value.layout, switchTo),
        options: (["grid", "row"] as const).map((value) => ({ value, label: text.layouts[value] })),
      }),
      inLayout((layout) => pairEditor(state, layout)),
    ),
    column(
      text.teach,
      toggle({ ...text.practise, value: withNoise }),
      button({ label: text.learn, onClick: () => replace(teach(state.value, withNoise.value)) }),
      h("p", { role: "status" }, progress),
      weightFigure(state, memory),
    ),
    column(
      text.recall,
      inLayout((layout) => recallPanel(state, layout, memory)),
    ),
  );
}
