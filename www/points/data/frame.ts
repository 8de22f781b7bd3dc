/** How the points lie on the map: which two things are plotted, and at what scale. */

import { type Plane, usualRow } from "goodness";
import type { Points, Source } from "./source";

/** On the map. The data lies within about ±1 each way. */
export type Place = [x: number, y: number];

/** One axis. Its real value is `centre + scale × coordinate`. */
export interface Unit {
  name: string;
  /** Undefined if the axis shows the target, as it does when there is only one column. */
  column?: number;
  centre: number;
  scale: number;
  categories?: string[];
  dateFormat?: string;
}

export interface Frame {
  units: [Unit, Unit];
  /** The map shows coordinates within ± this. */
  extent: number;
  /** The same, for the learners. */
  plane: Plane;
  /** The lowest and highest target. */
  targetRange: [number, number];
}

/** Rounded to about a millionth of the axis: past that, a coordinate holds only noise. */
export function realValue({ centre, scale }: Unit, coordinate: number): number {
  const step = 10 ** (Math.ceil(Math.log10(scale)) - 6);
  return Number((Math.round((centre + scale * coordinate) / step) * step).toPrecision(15));
}

function valueOn({ column }: Unit, { values, targets }: Points, position: number): number {
  return column === undefined ? targets[position] : values[(position * values.length) / targets.length + column];
}

/** Passes over gaps. With no values at all, it is from −1 to 1. */
function rangeOf(count: number, valueAt: (position: number) => number): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let position = 0; position < count; position++) {
    const value = valueAt(position);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return low <= high ? [low, high] : [-1, 1];
}

function unitOf(source: Source, column: number | undefined, isTable: boolean): Unit {
  const { columns, target } = source.encoding;
  const unit = { name: column === undefined ? target.name : columns[column].name, column, centre: 0, scale: 1 };
  const coding = column === undefined ? undefined : columns[column].coding;
  const categories = coding ? ("category" in coding ? coding.category.names : []) : source.classNames;
  if (categories.length > 0) {
    return { ...unit, categories, centre: (categories.length - 1) / 2, scale: categories.length / 2 / 1.1 };
  }
  if (!isTable) return unit;
  const [low, high] = rangeOf(source.targets.length, (position) => valueOn(unit, source, position));
  const dateFormat = column === undefined ? undefined : source.dateFormats?.[column];
  return { ...unit, dateFormat, centre: low / 2 + high / 2, scale: high / 2 - low / 2 || Math.abs(high) || 1 };
}

/** `axes` is given for a table. Other data is plotted as it stands. */
export function frameOf(source: Source, axes?: [number, number]): Frame {
  const [across, up] = axes ?? [0, 1];
  const { length } = source.targets;
  const hasTwoColumns = source.encoding.columns.length > 1;
  const units: Frame["units"] = [
    unitOf(source, across, !!axes),
    unitOf(source, hasTwoColumns ? up : undefined, !!axes),
  ];
  const ends = axes ? [] : units.flatMap((unit) => rangeOf(length, (position) => valueOn(unit, source, position)));
  // A few points are drawn large, and need more room.
  const margin = length > 0 && length <= 8 ? 0.5 : 0.06;
  const extent = Math.min(4, Math.ceil((Math.max(1, ...ends.map(Math.abs)) + margin) * 20) / 20);
  const edges = (column: number, unit: Unit): Plane["across"] => [
    column,
    realValue(unit, -extent),
    realValue(unit, extent),
  ];
  return {
    units,
    extent,
    plane: {
      held: [...usualRow(source.encoding)],
      across: edges(across, units[0]),
      up: hasTwoColumns ? edges(up, units[1]) : undefined,
    },
    targetRange: rangeOf(length, (position) => source.targets[position]),
  };
}

/** Where a value lies along an axis. */
export const coordinateOf = ({ centre, scale }: Unit, value: number): number => (value - centre) / scale;

/** Has NaN for a gap. The points of one category are spread out a little, or they would hide each other. */
export function placeOf({ units }: Frame, points: Points, position: number): Place {
  const along = (unit: Unit, stride: number): number => {
    const spread = unit.categories ? 0.6 * (((position * stride) % 1) - 0.5) : 0;
    return coordinateOf(unit, valueOn(unit, points, position) + spread);
  };
  return [along(units[0], 0.7548776662), along(units[1], 0.569840291)];
}

/** The point at a place, with the columns that are not plotted at their usual values. */
export function rowAt({ units, plane }: Frame, place: Place): number[] {
  const row = [...plane.held];
  units.forEach((unit, axis) => {
    if (unit.column === undefined) return;
    const value = realValue(unit, place[axis]);
    row[unit.column] = unit.categories ? Math.max(0, Math.min(unit.categories.length - 1, Math.round(value))) : value;
  });
  return row;
}

/** The positions of the points within `radius` of a place, nearest first. */
export function pointsNear(frame: Frame, points: Points, [x, y]: Place, radius: number): number[] {
  const found: { position: number; distance: number }[] = [];
  for (let position = 0; position < points.targets.length; position++) {
    const place = placeOf(frame, points, position);
    const distance = Math.hypot(place[0] - x, place[1] - y);
    if (distance <= radius) found.push({ position, distance });
  }
  return found.sort((a, b) => a.distance - b.distance).map(({ position }) => position);
}
