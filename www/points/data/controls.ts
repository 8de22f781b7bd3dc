/** Choosing the points: a built-in set, a blank sheet or a table. */

import type { Signal } from "@preact/signals-core";
import { pointShapes, type Shape, shapeThumbnail } from "goodness";
import { controlText as words, text } from "../../strings/points";
import {
  type Child,
  follow,
  h,
  hideable,
  keyed,
  numberInput,
  type Pen,
  penCanvas,
  percent,
  slider,
  square,
  svg,
  twoWay,
  uniqueId,
} from "../../ui";
import { chooseData, EMPTY_SETS, type LabSettings, MAX_CLASSES, MAX_SEED } from "../settings";
import type { LabData } from "./data";

const COUNTS = [4, 8, 20, 40, 80, 160, 200, 300, 400, 500, 600, 800, 1000, 2000, 5000, 10_000];
const PENCIL = "M6 18l1-4 9-9 3 3-9 9zM14 7l3 3";
const OUTLINES = { blank: PENCIL, sketch: PENCIL, table: "M5 6h14v12H5zM5 10h14M5 14h14M10 6v12" };

const findShape = (name: string): Shape | undefined => pointShapes().find((shape) => shape.name === name);

function thumbnail({ name }: Shape): HTMLElement {
  const specks = shapeThumbnail(name);
  function draw(pen: Pen): void {
    for (const { at, side, colour, alpha } of specks) {
      pen.fill(square([at[0] * pen.width, at[1] * pen.width], side), pen.theme.classes[colour], alpha);
    }
  }
  return penCanvas({ label: "", draw });
}

export function dataPicker(settings: LabSettings): HTMLElement {
  const name = uniqueId();
  function option(data: string, picture: Child): HTMLElement {
    const [checked, change] = [() => settings.data.value === data, () => chooseData(settings, { data })];
    return h(
      "label",
      { hidden: () => data === "table" && settings.table.value === "" },
      h("input.unseen", { type: "radio", name, checked, on: { change } }),
      h("span.points-thumbnail", { "aria-hidden": true }, picture),
      words.shapes[data] ?? data,
    );
  }
  const drawn = (data: keyof typeof OUTLINES): HTMLElement =>
    option(data, svg("svg.icon", { viewBox: "0 0 24 24" }, svg("path", { d: OUTLINES[data] })));
  const shapes = (hasClasses: boolean): HTMLElement[] =>
    pointShapes()
      .filter(({ maxClasses }) => maxClasses > 0 === hasClasses)
      .map((shape) => option(shape.name, thumbnail(shape)));
  const picker = h(
    "fieldset.points-picker",
    h("legend.visually-hidden", words.data),
    [h("p.hint", words.classData), shapes(true), drawn("blank"), drawn("table")],
    [h("p.hint", words.numberData), shapes(false), drawn("sketch")],
  );
  // On a phone the row scrolls sideways.
  function showChosen(): void {
    const chosen = picker.querySelector<HTMLElement>("label:has(:checked)");
    picker.scrollLeft = (chosen?.offsetLeft ?? 0) - picker.clientWidth / 2;
  }
  follow(settings.data, () => requestAnimationFrame(showChosen));
  return hideable("data", words.data, picker);
}

export function dataSummary(data: LabData): HTMLElement {
  return h("p.hint", { id: "data-summary", role: "status" }, () => {
    const { tests, sample } = data.scatter.value;
    const size = text.summary(data.points.value.targets.length, data.classNames.length, tests);
    return [size, sample && text.someDrawn(sample), data.tables.note].filter(Boolean).join(" ");
  });
}

/** For a control that shows the usual value until its setting is given one. */
export function orUsual<T>(setting: Signal<T | undefined>, usual: () => T): Signal<T> {
  return twoWay(
    () => setting.value ?? usual(),
    (value) => (setting.value = value),
  );
}

/** Only a built-in set has noise. */
export function noiseControl({ data, noise }: LabSettings): Child {
  return keyed(data, (name) => {
    const shape = findShape(name);
    const value = shape && orUsual(noise, () => Number(shape.noise.toFixed(3)));
    return value && slider({ ...words.noise, key: "noise", value, min: 0, max: 0.5, step: 0.01 });
  });
}

/** The settings of the data that few need. Those that do not apply to the present set are left out. */
export function dataControls({ data, count, classes, turns, test, sample }: LabSettings): Child {
  return keyed(data, (name) => {
    const shape = findShape(name);
    const mostClasses = shape?.maxClasses ?? (name === "blank" ? MAX_CLASSES : 0);
    return [
      mostClasses > 2 && slider({ ...words.classes, value: classes, min: 2, max: mostClasses }),
      name === "spiral" && slider({ ...words.turns, value: turns, min: 0.25, max: 4, step: 0.25 }),
      shape && slider({ ...words.count, key: "count", value: orUsual(count, () => shape.count), values: COUNTS }),
      slider({ ...words.test, value: test, min: 0, max: 0.9, step: 0.05, format: (share) => percent(share, 0) }),
      !EMPTY_SETS.includes(name) && numberInput({ ...words.sample, value: sample, min: 0, max: MAX_SEED, step: 1 }),
    ];
  });
}
