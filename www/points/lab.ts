/** The state of a points lab: its data, and its learners racing on it. The page and the lesson both draw from one. */

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { twoWay } from "../ui";
import { createEditor, type Editor, type Place, placeOf } from "./data/editor";
import { makeSource, type Source } from "./data/source";
import { createLane, type Lane } from "./lane";
import { type LabSettings, type LearnerName, learnerNames } from "./settings";
import type { Table } from "./table/read";

export interface Lab {
  settings: LabSettings;
  source: ReadonlySignal<Source>;
  editor: Editor;
  /** The learners that take part. There is always at least one. */
  lanes: ReadonlySignal<Lane[]>;
  /** The one of them that is looked into. */
  lane: ReadonlySignal<Lane>;
  focus: Signal<LearnerName | undefined>;
  /** The place under the microscope: the one that was picked, or else the first point. */
  picked: ReadonlySignal<Place>;
  pick: Signal<Place | undefined>;
  /** True while any learner trains. Set it to start or pause them all. */
  running: Signal<boolean>;
  step(): void;
  nextMistake(): void;
  reset(): void;
}

export function createLab(settings: LabSettings, table: () => Table | undefined = () => undefined): Lab {
  const source = computed(() => makeSource(settings, table));
  const editor = createEditor(settings, source);
  const all = learnerNames().map((name) => {
    const active = computed(() => settings.learners.value.includes(name));
    return createLane(name, settings, source, editor.points, active);
  });
  const lanes = computed(() => all.filter(({ name }) => settings.learners.value.includes(name)));
  const focus = signal<LearnerName | undefined>();
  const pick = signal<Place | undefined>();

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

  return {
    settings,
    source,
    editor,
    lanes,
    lane: computed(() => lanes.value.find(({ name }) => name === focus.value) ?? lanes.value[0]),
    focus,
    picked: computed(() => pick.value ?? (source.value.labels.length > 0 ? placeOf(source.value, 0) : [0, 0])),
    pick,
    running: twoWay(() => lanes.value.some((lane) => lane.running.value), setRunning),
    step: () => pauseAnd((lane) => lane.step(false)),
    nextMistake: () => pauseAnd((lane) => lane.step(true)),
    reset: () => pauseAnd((lane) => lane.reset()),
  };
}
