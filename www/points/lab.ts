/** The state of a points lab: its data, and its learners racing on it. The page and the lesson both draw from one. */

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { Neuron, StepOn, Weight } from "goodness";
import { follow, twoWay } from "../ui";
import { createEditor, type Editor } from "./data/editor";
import { type Frame, frameOf, type Place, placeOf, pointsNear } from "./data/frame";
import { keepPainted } from "./data/keep";
import { builtIn, EMPTY_SETS, rowOf, type Source, type TableSource } from "./data/source";
import { createLane, type Lane } from "./lane";
import { type LabSettings, type LearnerName, learnerNames } from "./settings";

/** A point to follow through the network. */
export interface Pick {
  row: number[];
  /** If it is one of the data's points. */
  position?: number;
  /** If it was picked on the map. */
  place?: Place;
}

/** The part of the network whose details are on show. */
export type Selection = ({ kind: "neuron" } & Neuron) | ({ kind: "weight" } & Weight) | { kind: "inputs" };

export interface LabData {
  settings: LabSettings;
  source: ReadonlySignal<Source>;
  frame: ReadonlySignal<Frame>;
  editor: Editor;
}

export interface Lab extends LabData {
  /** Whether the target is a number, and not a class. */
  hasNumbers: ReadonlySignal<boolean>;
  /** Whether all the points are the student's own. */
  isEmptySet: ReadonlySignal<boolean>;
  /** The learners that take part. There is always at least one. */
  lanes: ReadonlySignal<Lane[]>;
  /** The one of them that is looked into. */
  lane: ReadonlySignal<Lane>;
  focus: Signal<LearnerName | undefined>;
  pick: Signal<Pick | undefined>;
  pickPoint(position: number): void;
  selection: Signal<Selection | undefined>;
  /** The label that Forward-Forward's neurons are shown with. */
  label: Signal<number>;
  /** True while any learner trains. Set it to start or pause them all. */
  running: Signal<boolean>;
  /** Trains on the picked point, or with none on the next. */
  step(): void;
  nextMistake(): void;
  reset(): void;
}

export function createLab(settings: LabSettings, table?: TableSource): Lab {
  const tableSource = computed(() => (settings.data.value === "table" ? table?.source() : undefined));
  const source = computed(() => tableSource.value ?? builtIn(settings));
  const frame = computed(() => frameOf(source.value, tableSource.value && (table?.axes() ?? [0, 1])));
  const editor = createEditor(settings, source, frame, (before) => keep(before));
  const hasNumbers = computed(() => source.value.classNames.length === 0);

  // Only backpropagation can learn a number.
  const takesPart = (name: LearnerName): boolean =>
    hasNumbers.value ? name === "mlp" : settings.learners.value.includes(name);
  const all = learnerNames().map((name) => {
    const active = computed(() => takesPart(name));
    return createLane(name, { settings, source, frame, editor }, active);
  });
  const lanes = computed(() => all.filter(({ name }) => takesPart(name)));
  const focus = signal<LearnerName>();
  const lane = computed(() => lanes.value.find(({ name }) => name === focus.value) ?? lanes.value[0]);

  const [pick, selection, label] = [signal<Pick>(), signal<Selection>(), signal(0)];
  follow(editor.points, () => (pick.value = undefined));
  follow(source, ({ classNames }) => (label.value = classNames.length === 2 ? 1 : 0));
  follow(
    () => `${lane.value.name} ${lane.value.plan.value.layers}`,
    () => selection.value?.kind !== "inputs" && (selection.value = undefined),
  );

  function setRunning(on: boolean): void {
    // Those who have finished wait for the rest, unless all have.
    const unfinished = lanes.value.filter((lane) => !lane.snapshot.value?.stop);
    const chosen = on && unfinished.length > 0 ? unfinished : lanes.value;
    batch(() => chosen.forEach((lane) => (on ? lane.start() : lane.pause())));
  }

  function pauseAnd(act: (lane: Lane) => void): void {
    setRunning(false);
    lanes.value.forEach(act);
  }

  function pickPoint(position: number): void {
    pick.value = { position, row: rowOf(editor.points.value, position) };
  }

  /** Only a training point may be trained on, so any other pick moves to the nearest. */
  function pointToStepOn(): StepOn {
    const points = editor.points.value;
    const { position, place = position === undefined ? undefined : placeOf(frame.value, points, position) } =
      pick.value ?? {};
    const nearest = place ? pointsNear(frame.value, points, place, Infinity) : [];
    const point = [position ?? [], nearest].flat().find((candidate) => !points.heldOut[candidate]);
    if (point === undefined) return "next";
    pickPoint(point);
    return { point };
  }

  const lab: Lab = {
    settings,
    source,
    frame,
    editor,
    hasNumbers,
    isEmptySet: computed(() => EMPTY_SETS.includes(settings.data.value)),
    lanes,
    lane,
    focus,
    pick,
    pickPoint,
    selection,
    label,
    running: twoWay(() => lanes.value.some((lane) => lane.running.value), setRunning),
    step() {
      const on = pointToStepOn();
      pauseAnd((lane) => lane.step(on));
    },
    nextMistake() {
      pick.value = undefined;
      pauseAnd((lane) => lane.step("next-mistake"));
    },
    reset: () => pauseAnd((lane) => lane.reset()),
  };
  const keep = keepPainted(lab);
  return lab;
}
