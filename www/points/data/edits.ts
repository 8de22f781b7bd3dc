/** What has been changed by hand, and its short form in a link. */

import type { Field } from "../../shell/fields";

export interface HandPoint {
  x: number;
  y: number;
  label: number;
  /** From 0 to `LOTS` − 1. The point is a test point if its lot falls within the test share. */
  lot: number;
}

export interface Edits {
  added: HandPoint[];
  /** Positions in the data set. */
  erased: number[];
}

export const NO_EDITS: Edits = { added: [], erased: [] };
/** In a built-in set, and among points placed by hand. */
export const MAX_CLASSES = 6;
export const MAX_ADDED = 2000;
export const MAX_ERASED = 10_000;
export const LOTS = 64;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const TICKS_PER_UNIT = 500;
const ZERO_TICK = 2048;

const write = (value: number, length: number): string =>
  Array.from({ length }, (_, place) => DIGITS[(value >> (6 * (length - 1 - place))) & 63]).join("");
const read = (text: string): number => [...text].reduce((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);
const toTick = (coordinate: number): number => Math.round(coordinate * TICKS_PER_UNIT) + ZERO_TICK;
const fromTick = (tick: number): number => (tick - ZERO_TICK) / TICKS_PER_UNIT;

/** The nearest coordinate that a link can hold exactly. */
export const snap = (coordinate: number): number => fromTick(toTick(coordinate));

function format({ added, erased }: Edits): string {
  const points = added.map(({ x, y, label, lot }) => write(toTick(x), 2) + write(toTick(y), 2) + label + write(lot, 1));
  return `1.${points.join("")}.${erased.map((index) => write(index, 3)).join("")}`;
}

function parse(text: string): Edits | undefined {
  const [, points, indices] = /^1\.((?:[\w-]{4}\d[\w-])*)\.((?:[\w-]{3})*)$/.exec(text) ?? [];
  if (points === undefined || indices === undefined) return undefined;
  const added = (points.match(/.{6}/g) ?? []).map((point) => ({
    x: fromTick(read(point.slice(0, 2))),
    y: fromTick(read(point.slice(2, 4))),
    label: Number(point[4]),
    lot: read(point.slice(5)),
  }));
  const erased = (indices.match(/.{3}/g) ?? []).map(read);
  const fits = added.length <= MAX_ADDED && erased.length <= MAX_ERASED;
  return fits && added.every(({ label }) => label < MAX_CLASSES) ? { added, erased } : undefined;
}

/** The format's version, the added points at six characters each, and the erased ones at three. */
export const editsField: Field<Edits> = { initial: NO_EDITS, parse, format };
