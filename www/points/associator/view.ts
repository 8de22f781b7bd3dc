/** The pattern associator: pairs to edit, their weights, and recall from a distorted input. */

import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals-core";
import { PairMemory } from "goodness";
import { associatorText as text } from "../../strings/points";
import {
  button,
  type Child,
  choices,
  drawAxes,
  follow,
  h,
  icon,
  keyed,
  type Pen,
  penFigure,
  segmented,
  signLegend,
  square,
  toggle,
  twoWay,
} from "../../ui";
import { ARROWS, range } from "../parts";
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

/** It is small enough to be taught on the page's own thread. */
type Taught = ReadonlySignal<PairMemory | undefined>;

interface CellOptions {
  /** Undefined while there is nothing to show. */
  pattern: () => number | undefined;
  /** Cells that differ from this pattern are marked. */
  expected?: () => number;
  /** Without it the cells cannot be switched. */
  onChange?: (pattern: number) => void;
}

const arrow = (from: Child, to: Child): HTMLElement => h("div.points-pair", from, icon("next"), to);

/** The block is one stop for Tab, with arrow keys inside. */
function cellBlock(label: string, layout: Layout, { pattern, expected, onChange }: CellOptions): HTMLElement {
  const { columns, cells } = LAYOUTS[layout];
  const stop = signal(0);
  const parts = range(cells).map((cell) => {
    const isLit = (): boolean => isOn(pattern() ?? 0, cell);
    const isOdd = (): boolean => !!expected && pattern() !== undefined && isLit() !== isOn(expected(), cell);
    const look = { class: () => `${isLit() ? "on" : ""} ${isOdd() ? "odd" : ""}` };
    if (!onChange) return h("span", look);
    const tabindex = (): number => (stop.value === cell ? 0 : -1);
    const on = { click: () => onChange(flipped(pattern() ?? 0, cell)), focus: () => (stop.value = cell) };
    const state = { "aria-label": text.cell(cell + 1), "aria-pressed": isLit };
    return h("button", { type: "button", ...look, ...state, tabindex, on });
  });
  function keydown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    parts[stop.value + step[0] - columns * step[1]]?.focus();
  }
  const attributes = { role: onChange ? "group" : "img", "aria-label": label, style: `--columns: ${columns}` };
  return h("div.points-cells", { ...attributes, on: { keydown } }, parts);
}

function pairEditor(state: Signal<Pairs>, layout: Layout): Child {
  const pairs = (): Pair[] => state.value.pairs;
  const set = (pairs: Pair[]): void => void (state.value = { layout, pairs });
  function block(index: number, side: number): HTMLElement {
    const onChange = (pattern: number): void => set(pairs().with(index, pairs()[index].with(side, pattern) as Pair));
    return cellBlock([text.input, text.target][side](index + 1), layout, {
      pattern: () => pairs()[index]?.[side],
      onChange,
    });
  }
  const random = (): number => Math.floor(Math.random() * 2 ** LAYOUTS[layout].cells);
  const [add, remove] = [(): void => set([...pairs(), [random(), random()]]), (): void => set(pairs().slice(0, -1))];
  const count = computed(() => pairs().length);
  const buttons = [
    button({ label: text.addPair, disabled: () => count.value >= MOST_PAIRS, onClick: add }),
    button({ label: text.removePair, kind: "quiet", disabled: () => count.value < 2, onClick: remove }),
  ];
  return [
    keyed(count, (length) => range(length).map((at) => arrow(block(at, 0), block(at, 1)))),
    h("div.row", buttons),
  ];
}

function weightFigure(state: ReadonlySignal<Pairs>, memory: Taught): HTMLElement {
  function draw(pen: Pen): void {
    const { cells } = LAYOUTS[state.value.layout];
    const [across, up] = [text.inputAxis, text.outputAxis].map((label) => ({ label, min: 0.5, max: cells + 0.5 }));
    const plot = drawAxes(pen, across, up, { grid: false, square: true });
    pen.fill(plot, pen.theme.panel);
    const weights = memory.value?.weights() ?? [];
    const largest = Math.max(1e-9, ...weights.map(Math.abs));
    weights.forEach((weight, index) => {
      const cell = square(plot.at([(index % cells) + 1, Math.floor(index / cells) + 1]), plot.width / cells - 0.5);
      pen.fill(cell, pen.theme.classes[Number(weight > 0)], Math.abs(weight) / largest);
    });
  }
  const legend = () => signLegend(text.positive, text.negative);
  return penFigure({ title: text.weights, legend, label: text.weightsSummary, aspect: 1.4, draw });
}

function recallPanel(state: ReadonlySignal<Pairs>, layout: Layout, memory: Taught): Child {
  const { cells } = LAYOUTS[layout];
  const [chosen, flips] = [signal(0), signal(0)];
  const count = computed(() => state.value.pairs.length);
  follow(count, (length) => (chosen.value = Math.min(chosen.value, length - 1)));
  follow(chosen, () => (flips.value = 0));
  const [input, target] = [0, 1].map((side) => (): number => state.value.pairs[chosen.value]?.[side] ?? 0);
  const cue = (): number => input() ^ flips.value;
  const answer = computed(() => memory.value?.recall(cue()));
  function flipOne(): void {
    const whole = range(cells).filter((cell) => !isOn(flips.value, cell));
    flips.value = flipped(flips.value, whole[Math.floor(Math.random() * whole.length)] ?? 0);
  }
  const outcome = (): string =>
    answer.value === undefined
      ? text.untaught
      : text.outcome(differences(flips.value, 0), differences(answer.value, target()), cells, chosen.value + 1);
  const mend = (): number => (flips.value = 0);
  const restore = button({ label: text.mend, kind: "quiet", disabled: () => !flips.value, onClick: mend });
  return [
    choices(text.startFrom, chosen, () => range(count.value).map((value) => ({ value, label: text.input(value + 1) }))),
    arrow(
      cellBlock(text.cue, layout, { pattern: cue, expected: input, onChange: (now) => (flips.value = now ^ input()) }),
      cellBlock(text.answer, layout, { pattern: () => answer.value, expected: target }),
    ),
    h("div.row", button({ label: text.flip, onClick: flipOne }), restore),
    h("p", { role: "status", id: "recall-outcome" }, outcome),
  ];
}

function progressWords(memory?: PairMemory): string {
  if (!memory) return text.untaught;
  const mistakes = [...memory.mistakes()];
  if (mistakes.at(-1) !== 0) return text.notLearnt(mistakes.length, mistakes.at(-1) ?? 0);
  return memory.hasNoiseClashed() ? text.learntWithoutNoise : text.learnt(mistakes);
}

/** `spare` keeps the pairs of the layout that is not on show. */
export function associator(state: Signal<Pairs>, spare: Signal<Pairs | undefined>): HTMLElement {
  const [memory, withNoise] = [signal<PairMemory>(), signal(true)];
  function replace(next?: PairMemory): void {
    const old = memory.value;
    memory.value = next;
    old?.free();
  }
  for (const cause of [state, withNoise]) follow<unknown>(cause, () => replace());
  const teach = ({ pairs, layout } = state.value): void =>
    replace(new PairMemory(Uint32Array.from(pairs.flat()), LAYOUTS[layout].cells, withNoise.value));
  function switchTo(layout: Layout): void {
    const left = state.value;
    state.value = spare.value?.layout === layout ? spare.value : { layout, pairs: STARTING_PAIRS[layout] };
    spare.value = String(left.pairs) === String(STARTING_PAIRS[left.layout]) ? undefined : left;
  }
  const layout = computed(() => state.value.layout);
  const options = (["grid", "row"] as const).map((value) => ({ value, label: text.layouts[value] }));
  const layouts = segmented({ ...text.layout, value: twoWay(() => layout.value, switchTo), options });
  const column = (title: string, content: Child): HTMLElement => h("div.stack", h("h3", title), content);
  return h(
    "section.points-associator",
    { "aria-label": text.title },
    h("header.stack", h("h2", text.title), h("p.prose", text.intro)),
    column(text.pairs, [layouts, keyed(layout, (layout) => pairEditor(state, layout))]),
    column(text.teach, [
      toggle({ ...text.practise, value: withNoise }),
      button({ label: text.learn, onClick: () => teach() }),
      h("p", { role: "status" }, () => progressWords(memory.value)),
      weightFigure(state, memory),
    ]),
    column(text.recall, [keyed(layout, (layout) => recallPanel(state, layout, memory))]),
  );
}
