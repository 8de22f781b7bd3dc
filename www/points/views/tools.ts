/** Picking, adding, painting, moving and erasing points, with a pointer or the keyboard. */

import { type Signal, signal } from "@preact/signals-core";
import { text } from "../../strings/points";
import { follow, type Plot } from "../../ui";
import { type Place, pointsNear, rowAt } from "../data/frame";
import type { Lab } from "../lab";
import { ARROWS } from "./parts";

export const TOOLS = ["pick", "add", "move", "erase"] as const;

export interface Toolbox {
  tool: Signal<(typeof TOOLS)[number]>;
  /** The class of the points that are added. */
  label: Signal<number>;
  /** Where the keyboard's cursor is, while it is in use. */
  cursor: Signal<Place | undefined>;
}

export function createToolbox(lab: Lab): Toolbox {
  const [tool, cursor, label] = [signal<(typeof TOOLS)[number]>("pick"), signal<Place>(), signal(0)];
  follow(lab.source, ({ classNames }) => (label.value = Math.max(0, Math.min(label.value, classNames.length - 1))));
  follow(lab.editor.canPlace, (canPlace) => canPlace || (tool.value = "pick"));
  return { tool, label, cursor };
}

/** In pixels. */
const REACH = 16;
const SPRAY = 12;

/** Applies the tool at a place. Returns what dragging on from there does. `pixel` is a pixel's width as a coordinate. */
function press(lab: Lab, toolbox: Toolbox, start: Place, pixel: number): (place: Place) => void {
  const { editor } = lab;
  const near = (place: Place): number[] => pointsNear(lab.frame.value, editor.points.value, place, REACH * pixel);
  let last = start;
  let held = near(start).at(0);
  const drags = {
    pick(place: Place): void {
      const index = near(place).at(0);
      const rounded = place.map((coordinate) => Math.round(coordinate * 100) / 100) as Place;
      if (index === undefined) lab.pick.value = { row: rowAt(lab.frame.value, rounded), place: rounded };
      else if (index !== lab.pick.value?.position) lab.pickPoint(index);
    },
    add([x, y]: Place): void {
      if (Math.hypot(x - last[0], y - last[1]) < 0.6 * SPRAY * pixel) return;
      last = [x, y];
      const [angle, radius] = [2 * Math.PI * Math.random(), SPRAY * pixel * Math.sqrt(Math.random())];
      editor.add([x + radius * Math.cos(angle), y + radius * Math.sin(angle)], toolbox.label.value, true);
    },
    move: (place: Place): void => void (held !== undefined && (held = editor.move(held, place))),
    erase: (place: Place): void => editor.erase(near(place)),
  };
  const tool = toolbox.tool.value;
  editor.begin();
  if (tool === "add") editor.add(start, toolbox.label.value);
  else if (tool !== "move") drags[tool](start);
  return drags[tool];
}

export function attachTools(map: HTMLElement, lab: Lab, toolbox: Toolbox, plot: () => Plot | undefined): void {
  const { tool, cursor } = toolbox;
  let drag: { pointer: number | "keyboard"; to: (place: Place) => void } | undefined;
  const extent = (): number => lab.frame.value.extent;
  const pixel = (): number => (2 * extent()) / (plot()?.width ?? 1);
  const inside = (place: Place): Place => place.map((value) => Math.max(-extent(), Math.min(extent(), value))) as Place;
  const placeAt = ({ clientX, clientY }: MouseEvent): Place => {
    const { left, top } = map.getBoundingClientRect();
    return [plot()?.dataX(clientX - left) ?? 0, plot()?.dataY(clientY - top) ?? 0];
  };
  const isOnPlot = (event: MouseEvent): boolean => placeAt(event).every((value) => Math.abs(value) <= extent());

  map.tabIndex = 0;
  map.setAttribute("role", "application");
  map.setAttribute("aria-label", text.mapKeys);
  follow(tool, (name) => (map.dataset.tool = name));
  follow(
    () => [tool.value, lab.source.value],
    () => (drag = undefined),
  );

  // With the pick tool a finger may be scrolling the page, so only a tap counts.
  const waitsForTap = (event: PointerEvent): boolean => tool.value === "pick" && event.pointerType === "touch";
  map.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || waitsForTap(event) || !isOnPlot(event)) return;
    map.setPointerCapture(event.pointerId);
    cursor.value = undefined;
    drag = { pointer: event.pointerId, to: press(lab, toolbox, placeAt(event), pixel()) };
  });
  map.addEventListener("pointermove", (event) => drag?.pointer === event.pointerId && drag.to(inside(placeAt(event))));
  map.addEventListener("pointerup", (event) => {
    if (waitsForTap(event) && isOnPlot(event)) press(lab, toolbox, placeAt(event), pixel());
  });
  map.addEventListener("lostpointercapture", () => (drag = undefined));
  // Otherwise an iPad takes a pen's strokes for handwriting.
  map.addEventListener("touchstart", (event) => tool.value !== "pick" && event.preventDefault(), { passive: false });

  map.addEventListener("keydown", (event) => {
    const [x, y] = cursor.value ?? [0, 0];
    const arrow = ARROWS[event.key];
    const stride = event.shiftKey ? 0.25 : 0.05;
    if (arrow) {
      cursor.value = inside([x + stride * arrow[0], y + stride * arrow[1]]);
      drag?.to(cursor.value);
    } else if (event.key === "Enter" || event.key === " ") {
      cursor.value = [x, y];
      const to = drag ? undefined : press(lab, toolbox, [x, y], pixel());
      drag = to && tool.value === "move" ? { pointer: "keyboard", to } : undefined;
    } else return;
    event.preventDefault();
  });
  map.addEventListener("focus", () => map.matches(":focus-visible") && (cursor.value = [0, 0]));
  map.addEventListener("blur", () => {
    cursor.value = undefined;
    if (drag?.pointer === "keyboard") drag = undefined;
  });
}
