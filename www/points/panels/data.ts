/** Choosing the points: a built-in set, a blank sheet or a table. */

import { generatePoints, pointShapes, type Shape } from "goodness";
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
import { MAX_CLASSES } from "../data/edits";
import { EMPTY_SETS, findShape } from "../data/source";
import type { Lab } from "../lab";
import { chooseData } from "../replace";
import { MAX_SEED } from "../settings";
import { MOST_DRAWN } from "../views/map";

function thumbnail({ name, columns }: Shape): HTMLElement {
  const [coordinates, labels, numbers] = generatePoints({ shape: name, count: columns === 1 ? 70 : 320, seed: 1 });
  const reach = 1.15 * Math.max(...coordinates.map(Math.abs));
  function draw({ context, width, theme }: Surface): void {
    const side = columns === 2 && numbers.length > 0 ? 3.5 : 1.6;
    for (let point = 0; point < coordinates.length / columns; point++) {
      const height = columns === 1 ? numbers[point] : coordinates[2 * point + 1];
      const [x, y] = [coordinates[columns * point], -height].map((at) => (width * (1 + at / reach)) / 2);
      context.fillStyle = theme.classes[labels[point] ?? Number(columns === 2 && numbers[point] > 0)];
      context.globalAlpha = side > 2 ? Math.min(1, Math.abs(numbers[point])) : 1;
      context.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }
  return sharpCanvas({ label: "", draw });
}

const PENCIL = "M6 18l1-4 9-9 3 3-9 9zM14 7l3 3";
const OUTLINES = { blank: PENCIL, sketch: PENCIL, table: "M5 6h14v12H5zM5 10h14M5 14h14M10 6v12" };

export function dataPicker({ settings }: Lab): HTMLElement {
  const name = uniqueId();
  const option = (data: string, picture: Child): HTMLElement =>
    h(
      "label",
      { hidden: () => data === "table" && settings.table.value === "" },
      h("input.unseen", {
        type: "radio",
        name,
        checked: () => settings.data.value === data,
        on: { change: () => chooseData(settings, { data }) },
      }),
      h("span.points-thumbnail", { "aria-hidden": true }, picture),
      controlText.shapes[data] ?? data,
    );
  const drawn = (data: keyof typeof OUTLINES): HTMLElement =>
    option(data, svg("svg.icon", { viewBox: "0 0 24 24" }, svg("path", { d: OUTLINES[data] })));
  const shapes = (hasClasses: boolean): HTMLElement[] =>
    pointShapes()
      .filter(({ maxClasses }) => maxClasses > 0 === hasClasses)
      .map((shape) => option(shape.name, thumbnail(shape)));
  const picker = h(
    "fieldset.points-picker",
    h("legend.visually-hidden", controlText.data),
    h("p.hint", controlText.classData),
    shapes(true),
    drawn("blank"),
    drawn("table"),
    h("p.hint", controlText.numberData),
    shapes(false),
    drawn("sketch"),
  );
  // On a phone the row scrolls sideways.
  const showChosen = (): void => {
    const chosen = picker.querySelector<HTMLElement>("label:has(:checked)");
    picker.scrollLeft = (chosen?.offsetLeft ?? 0) - picker.clientWidth / 2;
  };
  follow(settings.data, () => requestAnimationFrame(showChosen));
  return hideable("data", controlText.data, picker);
}

/** `note` adds what is known of a table. */
export function dataSummary({ editor, source }: Lab, note: () => string | false): HTMLElement {
  const summary = (): string => {
    const { targets, heldOut } = editor.points.value;
    const tests = heldOut.reduce((sum, mark) => sum + mark, 0);
    const parts = [
      text.summary(targets.length, source.value.classNames.length, tests),
      targets.length > MOST_DRAWN && text.someDrawn(MOST_DRAWN),
      note(),
    ];
    return parts.filter(Boolean).join(" ");
  };
  return h("p.hint", { id: "data-summary", role: "status" }, summary);
}

/** Only a built-in set has noise. */
export function noiseControl({ settings: { data, noise } }: Lab): Child {
  function view(name: string): Child {
    const shape = findShape(name);
    if (!shape) return undefined;
    const value = twoWay(
      () => noise.value ?? Number(shape.noise.toFixed(3)),
      (value) => (noise.value = value),
    );
    return slider({ ...controlText.noise, key: "noise", value, min: 0, max: 0.5, step: 0.01 });
  }
  return keyed(() => data.value, view);
}

/** The settings of the data that few need. Those that do not apply to the present set are left out. */
export function dataControls({ settings }: Lab): Child {
  const { count, classes, turns, test, sample } = settings;
  const view = (data: string): Child => {
    const shape = findShape(data);
    const mostClasses = shape?.maxClasses ?? (data === "blank" ? MAX_CLASSES : 0);
    return [
      mostClasses > 2 && slider({ ...controlText.classes, value: classes, min: 2, max: mostClasses }),
      data === "spiral" && slider({ ...controlText.turns, value: turns, min: 0.25, max: 4, step: 0.25 }),
      shape &&
        slider({
          ...controlText.count,
          key: "count",
          value: twoWay(
            () => count.value ?? shape.count,
            (value) => (count.value = value),
          ),
          values: [4, 8, 20, 40, 80, 160, 200, 300, 400, 500, 600, 800, 1000, 2000, 5000, 10_000],
        }),
      slider({ ...controlText.test, value: test, min: 0, max: 0.9, step: 0.05, format: (share) => percent(share, 0) }),
      !EMPTY_SETS.includes(data) &&
        numberInput({ ...controlText.sample, value: sample, min: 0, max: MAX_SEED, step: 1 }),
    ];
  };
  return keyed(() => settings.data.value, view);
}
