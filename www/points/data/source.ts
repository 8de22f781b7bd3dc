/** The data set before any change by hand: a built-in one, a table, or none. */

import { type Encoding, generatePoints, holdOut, plainEncoding, pointShapes, type Shape } from "goodness";
import { text } from "../../strings/points";
import type { LabSettings } from "../settings";

/** Points in their own units. */
export interface Points {
  /** A row a point, with a value for each column. A category is its position, and a gap is NaN. */
  values: Float64Array;
  /** Each point's class, or its number. */
  targets: Float64Array;
  /** 1 for each test point. */
  heldOut: Uint8Array;
}

export interface Source extends Points {
  /** The columns, and how they become inputs. */
  encoding: Encoding;
  /** Empty if the target is a number. */
  classNames: string[];
  /** For each column that holds dates or times, how they are written. */
  dateFormats?: (string | undefined)[];
}

/** The open table, as the lab needs it. Both give nothing until it has been read. */
export interface TableSource {
  source(): Source | undefined;
  /** The two columns of the encoding that the map plots. */
  axes(): [across: number, up: number] | undefined;
}

/** The two data sets that start empty: one for classes, and one for a number. */
export const EMPTY_SETS = ["blank", "sketch"];

export function findShape(name: string): Shape | undefined {
  return pointShapes().find((shape) => shape.name === name);
}

export function rowOf({ values, targets }: Points, position: number): number[] {
  const columns = values.length / targets.length;
  return [...values.subarray(position * columns, (position + 1) * columns)];
}

export function builtIn(settings: LabSettings): Source {
  const { data, count, noise, turns, sample, test } = settings;
  const shape = findShape(data.value);
  const isSketch = data.value === "sketch";
  const mostClasses = shape?.maxClasses ?? (isSketch ? 0 : Infinity);
  const classes = mostClasses > 2 ? Math.min(settings.classes.value, mostClasses) : mostClasses;
  const [coordinates, labels, numbers] = shape
    ? generatePoints({
        shape: shape.name,
        classes: classes || undefined,
        count: count.value,
        noise: noise.value,
        turns: turns.value,
        seed: sample.value,
      })
    : [[], new Uint8Array(), []];
  const encoding = plainEncoding(isSketch || shape?.columns === 1 ? [text.onlyCoordinate] : text.coordinates);
  encoding.target.name = classes > 0 ? text.classColumn : text.numberColumn;
  return {
    encoding,
    values: Float64Array.from(coordinates),
    targets: Float64Array.from(classes > 0 ? labels : numbers),
    heldOut: holdOut(classes > 0 ? labels : new Uint8Array(numbers.length), test.value, sample.value),
    classNames: Array.from({ length: classes }, (_, label) => text.className(label)),
  };
}
