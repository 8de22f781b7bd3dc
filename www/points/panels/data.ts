/** Choosing the points: a built-in set, a blank sheet or a table. */

import { generatePoints, pointShapes } from "goodness";
import { text } from "../../strings/points";
import { controlText } from "../../strings/points-controls";
import {
  type Child,
  follow,
  h,
  hideable,
  keyed,
  numberInput,
  percent,
  sharpCanvas,
  slider,
  type Surface,
  svg,
  twoWay,
  uniqueId,
} from "../../ui";
import { NO_EDITS } from "../data/edits";
import { findShape } from "../data/source";
import type { Lab } from "../lab";
import { assign, undoably } from "../replace";
import { MAX_SEED } from "../settings";
import { MAX_CLASSES } from "../table/limits";
import type { Tables } from "../table/store";
import { MOST_DRAWN } from "../views/map";

function thumbnail(shape: string): HTMLElement {
  const [coordinates, labels] = generatePoints({ shape, count: 320, seed: 1 });
  const reach = 1.15 * Math.max(...coordinates.map(Math.abs));
  function draw({ context, width, theme }: Surface): void {
    labels.forEach((label, index) => {
      const [x, y] = [coordinates[2 * index], -coordinates[2 * index + 1]].map((at) => (width * (1 + at / reach)) / 2);
      context.fillStyle = theme.classes[label];
      context.fillRect(x - 0.8, y - 0.8, 1.6, 1.6);
    });
  }
  return sharpCanvas({ label: "", draw });
}

const OUTLINES = { blank: "M6 18l1-4 9-9 3 3-9 9zM14 7l3 3", table: "M5 6h14v12H5zM5 10h14M5 14h14M10 6v12" };

export function dataPicker({ settings }: Lab): HTMLElement {
  const name = uniqueId();
  const pick = (data: string): void =>
    undoably(settings, () => assign(settings, { data, count: undefined, noise: undefined, points: NO_EDITS }));
  const option = (data: string, picture: Child): HTMLElement =>
    h(
      "label",
      { hidden: () => data === "table" && settings.table.value === "" },
      h("input", {
        type: "radio",
        class: "unseen",
        name,
        checked: () => settings.data.value === data,
        on: { change: () => pick(data) },
      }),
      h("span", { class: "points-thumbnail", "aria-hidden": true }, picture),
      controlText.shapes[data] ?? data,
    );
  const drawn = Object.entries(OUTLINES).map(([data, d]) =>
    option(data, svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d }))),
  );
  const picker = h(
    "fieldset",
    { class: "points-picker" },
    h("legend", {}, controlText.data),
    pointShapes().map(({ name }) => option(name, thumbnail(name))),
    drawn,
  );
  // On a phone the row scrolls sideways.
  const showChosen = (): void => {
    const chosen = picker.querySelector<HTMLElement>("label:has(:checked)");
    picker.scrollLeft = (chosen?.offsetLeft ?? 0) - picker.clientWidth / 2;
  };
  follow(settings.data, () => requestAnimationFrame(showChosen));
  return hideable("data", controlText.data, picker);
}

export function dataSummary({ editor, source, settings }: Lab, { table, reading }: Tables): HTMLElement {
  const summary = (): string => {
    const { labels, heldOut } = editor.points.value;
    const tests = heldOut.reduce((sum, mark) => sum + mark, 0);
    const skipped = settings.data.value === "table" ? (table.value?.skipped ?? 0) : 0;
    const parts = [
      text.summary(labels.length, source.value.classNames.length, tests, skipped),
      labels.length > MOST_DRAWN && text.someDrawn(MOST_DRAWN),
      reading.value && text.reading,
    ];
    return parts.filter(Boolean).join(" ");
  };
  return h("p", { id: "data-summary", class: "hint", role: "status" }, summary);
}

/** The settings of the data that few need. Those that do not apply to the present set are left out. */
export function dataControls({ settings }: Lab): Child {
  const { count, noise, classes, turns, test, sample } = settings;
  const view = (data: string): Child => {
    const shape = findShape(data);
    const mostClasses = data === "table" ? 0 : (shape?.maxClasses ?? MAX_CLASSES);
    return [
      mostClasses > 2 && slider({ ...controlText.classes, value: classes, min: 2, max: mostClasses }),
      data === "spiral" && slider({ ...controlText.turns, value: turns, min: 0.25, max: 4, step: 0.25 }),
      shape && [
        slider({
          ...controlText.noise,
          key: "noise",
          value: twoWay(
            () => noise.value ?? Number(shape.noise.toFixed(3)),
            (value) => (noise.value = value),
          ),
          ...{ min: 0, max: 0.5, step: 0.01 },
        }),
        slider({
          ...controlText.count,
          key: "count",
          value: twoWay(
            () => count.value ?? shape.count,
            (value) => (count.value = value),
          ),
          values: [4, 8, 20, 40, 80, 200, 300, 400, 500, 600, 800, 1000, 2000, 5000, 10_000],
        }),
      ],
      slider({ ...controlText.test, value: test, min: 0, max: 0.9, step: 0.05, format: (share) => percent(share, 0) }),
      data !== "blank" && numberInput({ ...controlText.sample, value: sample, min: 0, max: MAX_SEED, step: 1 }),
    ];
  };
  return keyed(() => settings.data.value, view);
}
