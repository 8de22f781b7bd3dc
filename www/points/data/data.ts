/** The lab's points: a built-in set, a table or none, with any changes by hand, and how they lie on the map. */

import { computed } from "@preact/signals-core";
import {
  applyEdits,
  type EditedPoints,
  frameOf,
  labSamples,
  pointsNear,
  readEdits,
  type Samples,
  scatterOf,
} from "goodness";
import { text } from "../../strings/points";
import { clamp, type Place, stable, type Table } from "../../ui";
import { range } from "../parts";
import { EMPTY_SETS, type LabSettings, labValues, MAX_CLASSES } from "../settings";
import { Tables } from "../table/store";
import { cellOf, columnName, shortest } from "../words";

export class LabData {
  readonly tables: Tables;
  /** The settings that make a built-in set. */
  readonly recipe = stable(() => {
    const { data, count, classes, noise, turns, test, sample } = labValues(this.settings);
    return { data, count, classes, noise, turns, test, sample };
  });
  /** Before any change by hand. A table that has yet to be read has no points. */
  readonly source = computed((): Samples => {
    const names = { ...text, classes: range(MAX_CLASSES).map((label) => text.className(label)) };
    return this.tables.current.value?.samples ?? labSamples(this.recipe.value, names);
  });
  readonly frame = computed(() => frameOf(this.source.value, ...this.tables.axes.value));
  readonly points = computed((): EditedPoints => {
    const [edits, source] = [this.settings.points.value, this.source.value];
    // The frame is read only if points were added, so that plotting other columns changes no data.
    const frame = readEdits(edits).added > 0 ? this.frame.value : undefined;
    return edits ? applyEdits(edits, source, this.settings.test.value, frame) : source;
  });
  readonly scatter = computed(() => scatterOf(this.frame.value, this.points.value));
  /** Whether the target is a number, and not a class. */
  readonly hasNumbers = computed(() => this.classNames.length === 0);
  readonly hasTest = computed(() => this.points.value.heldOut.includes(1));
  readonly isTable = computed(() => this.settings.data.value === "table");
  /** Whether all the points are the student's own. */
  readonly isEmptySet = computed(() => EMPTY_SETS.includes(this.settings.data.value));

  constructor(readonly settings: LabSettings) {
    this.tables = new Tables(settings);
  }

  get classNames(): string[] {
    return this.source.value.classNames;
  }

  get targetName(): string {
    return columnName(this.source.value.encoding.target.name);
  }

  /** A value for each column. A category is its position, and a gap is NaN. */
  rowOf(position: number): Float64Array {
    const columns = this.source.value.columns.length;
    return this.points.value.values.slice(position * columns, (position + 1) * columns);
  }

  placeOf(position: number): Place {
    const { places } = this.scatter.value;
    return [places[2 * position], places[2 * position + 1]];
  }

  /** The positions of the points within `radius` of a place, nearest first. */
  near(place: Place, radius = Infinity): number[] {
    return [...pointsNear(this.scatter.value.places, ...place, radius)];
  }

  /** The nearest place that is on the map. */
  inside(place: Place): Place {
    const { extent } = this.frame.value;
    return place.map((coordinate) => clamp(coordinate, -extent, extent)) as Place;
  }

  /** Header first. With `most`, the last so many points, among which are all that were placed by hand. */
  rows(most = Infinity): Table {
    const [source, { targets, heldOut }] = [this.source.value, this.points.value];
    const row = (position: number): Table[number] => [
      ...Array.from(this.rowOf(position), (value, column) => cellOf(source, column, value)),
      source.classNames[targets[position]] ?? shortest(targets[position]),
      heldOut[position] ? text.test : text.training,
    ];
    const names = [...source.encoding.columns, source.encoding.target].map(({ name }) => name);
    return [[...names, text.splitColumn], ...range(targets.length).slice(-most).map(row)];
  }
}
