/** The state of a points lab: its data, and its learners racing on it. The page and the lesson both draw from one. */

import { batch, computed, type ReadonlySignal, signal, type Signal } from "@preact/signals-core";
import type { Neuron, StepOn, Weight } from "goodness";
import { follow, type Place, twoWay } from "../ui";
import { LabData } from "./data/data";
import { Lane } from "./lane";
import { type LabSettings, type LearnerName, learnerNames } from "./settings";

/** A point to follow through the network. */
interface Picked {
  row: Float64Array;
  /** If it is one of the data's points. */
  position?: number;
  /** If it was picked on the map. */
  place?: Place;
}

/** The part of the network whose details are on show. */
export type Selection = ({ kind: "neuron" } & Neuron) | ({ kind: "weight" } & Weight) | { kind: "inputs" };

export class Lab extends LabData {
  private readonly all: Lane[] = learnerNames().map((name) => new Lane(this, name));
  /** The learners that take part. There is always at least one. */
  readonly lanes = computed(() => this.all.filter(({ name }) => this.takesPart(name)));
  readonly isRace = computed(() => this.lanes.value.length > 1);
  readonly focus = signal<LearnerName>();
  /** The one of them that is looked into. */
  readonly lane = computed(() => this.lanes.value.find(({ name }) => name === this.focus.value) ?? this.lanes.value[0]);
  readonly pick = signal<Picked>();
  readonly selection = signal<Selection>();
  /** The label that Forward-Forward's neurons are shown with. */
  readonly label = signal(0);
  /** True while any learner trains. Set it to start or pause them all. */
  readonly running: Signal<boolean> = twoWay(
    () => this.lanes.value.some((lane) => lane.running.value),
    (on) => this.setRunning(on),
  );

  /** It pauses when it is no longer `shown`. */
  constructor(
    settings: LabSettings,
    readonly shown: ReadonlySignal<boolean>,
  ) {
    super(settings);
    follow(shown, (isShown) => isShown || (this.running.value = false));
    follow(this.points, () => (this.pick.value = undefined));
    follow(this.source, ({ classNames }) => (this.label.value = classNames.length === 2 ? 1 : 0));
    follow(
      () => `${this.lane.value.name} ${this.lane.value.plan.value.layers}`,
      () => this.selection.value?.kind !== "inputs" && (this.selection.value = undefined),
    );
  }

  /** Only backpropagation can learn a number. */
  takesPart(name: LearnerName): boolean {
    return this.hasNumbers.value ? name === "mlp" : this.settings.learners.value.includes(name);
  }

  readonly pickPoint = (position: number): void => {
    this.pick.value = { position, row: this.rowOf(position) };
  };

  /** Trains on the picked point, or with none on the next. */
  readonly step = (): void => {
    const on = this.pointToStepOn();
    this.pauseAnd((lane) => lane.act("step", on));
  };

  readonly nextMistake = (): void => {
    this.pick.value = undefined;
    this.pauseAnd((lane) => lane.act("step", "next-mistake"));
  };

  readonly reset = (): void => this.pauseAnd((lane) => lane.reset());

  private setRunning(on: boolean): void {
    // Those who have finished wait for the rest, unless all have.
    const unfinished = this.lanes.value.filter((lane) => !lane.status.value?.stop);
    const chosen = on && unfinished.length > 0 ? unfinished : this.lanes.value;
    batch(() => chosen.forEach((lane) => (on ? lane.start() : lane.pause())));
  }

  private pauseAnd(act: (lane: Lane) => unknown): void {
    this.setRunning(false);
    this.lanes.value.forEach(act);
  }

  /** Only a training point may be trained on, so any other pick moves to the nearest. */
  private pointToStepOn(): StepOn {
    const { position, place } = this.pick.value ?? {};
    const candidates =
      position === undefined ? place && this.near(place) : [position, ...this.near(this.placeOf(position))];
    const point = candidates?.find((candidate: number) => !this.points.value.heldOut[candidate]);
    if (point === undefined) return "next";
    this.pickPoint(point);
    return { point };
  }
}
