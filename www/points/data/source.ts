/** The data set before any change by hand: a built-in one, a table, or none. */

import { generatePoints, holdOut, pointShapes, type Shape } from "goodness";
import { text } from "../../strings/points";
import type { LabSettings } from "../settings";
import type { Table } from "../table/read";

/** Points in the learners' own coordinates, which lie within about ±1. */
export interface Points {
  /** x and y of each point in turn. */
  coordinates: Float32Array;
  labels: Uint8Array;
  /** 1 for each test point. */
  heldOut: Uint8Array;
}

/** An axis's real value is `centre + scale × coordinate`. */
export interface Unit {
  name: string;
  centre: number;
  scale: number;
}

export interface Source extends Points {
  classNames: string[];
  units: [Unit, Unit];
  /** The map shows coordinates within ± this. */
  extent: number;
}

/** Rounded to about a millionth of the axis: past that, a 32-bit coordinate holds only noise. */
export function realValue({ centre, scale }: Unit, coordinate: number): number {
  const step = 10 ** (Math.ceil(Math.log10(scale)) - 6);
  return Number((Math.round((centre + scale * coordinate) / step) * step).toPrecision(15));
}

export function findShape(name: string): Shape | undefined {
  return pointShapes().find((shape) => shape.name === name);
}

function fromTable({ values, labels, classNames, columns, choice }: Table): Omit<Source, "heldOut" | "extent"> {
  const unit = (axis: number, column: number): Unit => {
    const own = values.filter((_, index) => index % 2 === axis);
    const [low, high] = [own.reduce((a, b) => Math.min(a, b)), own.reduce((a, b) => Math.max(a, b))];
    const scale = high / 2 - low / 2 || Math.abs(high) || 1;
    return { name: columns[column]?.name ?? "", centre: low / 2 + high / 2, scale };
  };
  const units: [Unit, Unit] = [unit(0, choice.x), unit(1, choice.y)];
  const coordinates = new Float32Array(values.length);
  values.forEach((value, index) => (coordinates[index] = (value - units[index % 2].centre) / units[index % 2].scale));
  return { coordinates, labels, classNames, units };
}

function builtIn(settings: LabSettings): Omit<Source, "heldOut" | "extent"> {
  const shape = findShape(settings.data.value);
  const classes = Math.min(settings.classes.value, shape?.maxClasses ?? Infinity);
  const { count, noise, turns, sample } = settings;
  const [coordinates, labels] = shape
    ? generatePoints({
        shape: shape.name,
        classes,
        count: count.value,
        noise: noise.value,
        turns: turns.value,
        seed: sample.value,
      })
    : [new Float32Array(), new Uint8Array()];
  const unit = (axis: number): Unit => ({ name: text.coordinates[axis], centre: 0, scale: 1 });
  const classNames = Array.from({ length: classes }, (_, label) => text.className(label));
  return { coordinates, labels, classNames, units: [unit(0), unit(1)] };
}

export function makeSource(settings: LabSettings, table: () => Table | undefined): Source {
  const open = settings.data.value === "table" ? table() : undefined;
  const source = open ? fromTable(open) : builtIn(settings);
  const reach = source.coordinates.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  // A few points are drawn large, and need more room.
  const margin = source.labels.length > 0 && source.labels.length <= 8 ? 0.5 : 0.06;
  return {
    ...source,
    heldOut: holdOut(source.labels, settings.test.value, settings.sample.value),
    extent: Math.min(4, Math.ceil((reach + margin) * 20) / 20),
  };
}
