/** Picking, adding, painting, moving and erasing points, with a pointer or the keyboard. */

import { computed, signal } from "@preact/signals-core";
import { rowAt } from "goodness";
import { controlText as words, text } from "../../strings/points";
import { button, type Child, choices, clamp, follow, h, hideable, type Place } from "../../ui";
import { Editor } from "../data/editor";
import type { Lab } from "../lab";
import { ARROWS, pixelIn, smallButton } from "../parts";
import { MAX_CLASSES } from "../settings";
import { classTag } from "../words";
import type { DecisionMap } from "./map";

const TOOLS = ["pick", "add", "move", "erase"] as const;
/** In pixels. */
const REACH = 16;
const SPRAY = 12;

export class Toolbox {
  /** Where the keyboard's cursor is, while it is in use. */
  readonly cursor = signal<Place>();
  private readonly tool = signal<(typeof TOOLS)[number]>("pick");
  /** The class of the points that are added. */
  private readonly label = signal(0);
  private readonly canPlace = computed(() => this.lab.frame.value.canPlace);
  private readonly editor: Editor;

  constructor(private readonly lab: Lab) {
    this.editor = new Editor(lab);
    follow(lab.source, ({ classNames }) => (this.label.value = clamp(this.label.value, 0, classNames.length - 1)));
    follow(this.canPlace, (canPlace) => canPlace || (this.tool.value = "pick"));
    follow(lab.settings.data, () => (this.tool.value = lab.isEmptySet.value ? "add" : "pick"));
    document.addEventListener("keydown", ({ ctrlKey, metaKey, shiftKey, key, target }) => {
      const isUndo = (ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === "z";
      const isTyping = target instanceof Element && target.matches("textarea, input[type=number], input[type=text]");
      if (isUndo && lab.shown.value && !isTyping) this.editor.undo();
    });
  }

  toolbar(): HTMLElement {
    const { lab, tool, label, editor, canPlace } = this;
    const { data, classes, points } = lab.settings;
    const usable = () => TOOLS.filter((name) => canPlace.value || name === "pick" || name === "erase");
    const hasPicked = (): boolean => !!lab.pick.value && tool.value === "pick";
    const only = (applies: () => boolean, content: Child): HTMLElement =>
      h("div", { hidden: () => !applies() }, content);
    const restoring = (): string => (lab.isEmptySet.value ? words.clear : words.restore);
    const disabled = (): boolean => !editor.canUndo.value;
    function addClass(): void {
      classes.value += 1;
      label.value = classes.value - 1;
    }
    const bar = h(
      "div.points-toolbar",
      choices(words.tools, tool, () => usable().map((value) => ({ value, label: words.tool[value].label }))),
      button({ label: words.undo, icon: "undo", iconOnly: true, kind: "quiet", disabled, onClick: editor.undo }),
      only(hasPicked, button({ label: words.unpick, kind: "quiet", onClick: () => (lab.pick.value = undefined) })),
      only(() => !!points.value && !hasPicked(), button({ label: restoring, kind: "quiet", onClick: editor.restore })),
      h(
        "div.points-brushes",
        { hidden: () => tool.value !== "add" || lab.hasNumbers.value },
        choices(words.addClass, label, () =>
          lab.classNames.map((_, value) => ({ value, label: classTag(lab, value) })),
        ),
        only(() => data.value === "blank" && classes.value < MAX_CLASSES, smallButton("+", words.newClass, addClass)),
      ),
      h("p.hint", { hidden: () => tool.value === "pick" }, () => words.tool[tool.value].hint),
    );
    return hideable("points", words.tools, bar);
  }

  attachTo({ element: map, plot }: DecisionMap): void {
    const { lab, tool, cursor } = this;
    let drag: { pointer: number | "keyboard"; to: (place: Place) => void } | undefined;
    const press = (place: Place) => this.press(place, (2 * lab.frame.value.extent) / (plot.value?.width ?? 1));
    const placeAt = (event: MouseEvent): Place => plot.value?.placeAt(pixelIn(map, event)) ?? [0, 0];
    const isOnPlot = (event: MouseEvent): boolean =>
      placeAt(event).every((at) => Math.abs(at) <= lab.frame.value.extent);

    map.tabIndex = 0;
    map.setAttribute("role", "application");
    map.setAttribute("aria-label", text.mapKeys);
    follow(tool, (name) => (map.dataset.tool = name));
    for (const cause of [tool, lab.source]) follow<unknown>(cause, () => (drag = undefined));

    // With the pick tool a finger may be scrolling the page, so only a tap counts.
    const waitsForTap = (event: PointerEvent): boolean => tool.value === "pick" && event.pointerType === "touch";
    map.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0 || waitsForTap(event) || !isOnPlot(event)) return;
      map.setPointerCapture(event.pointerId);
      cursor.value = undefined;
      drag = { pointer: event.pointerId, to: press(placeAt(event)) };
    });
    map.addEventListener(
      "pointermove",
      (event) => drag?.pointer === event.pointerId && drag.to(lab.inside(placeAt(event))),
    );
    map.addEventListener("pointerup", (event) => waitsForTap(event) && isOnPlot(event) && press(placeAt(event)));
    map.addEventListener("lostpointercapture", () => (drag = undefined));
    // Otherwise an iPad takes a pen's strokes for handwriting.
    map.addEventListener("touchstart", (event) => tool.value !== "pick" && event.preventDefault(), { passive: false });

    map.addEventListener("keydown", (event) => {
      const [x, y] = cursor.value ?? [0, 0];
      const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 0.25 : 0.05];
      if (arrow) {
        cursor.value = lab.inside([x + stride * arrow[0], y + stride * arrow[1]]);
        drag?.to(cursor.value);
      } else if (event.key === "Enter" || event.key === " ") {
        cursor.value = [x, y];
        const to = drag ? undefined : press([x, y]);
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

  /** Applies the tool at a place. Returns what dragging on from there does. `pixel` is a pixel's width on the map. */
  private press(start: Place, pixel: number): (place: Place) => void {
    const { lab, editor, label } = this;
    const near = (place: Place): number[] => lab.near(place, REACH * pixel);
    let last = start;
    let held = near(start).at(0);
    const drags = {
      pick(exact: Place): void {
        const position = near(exact).at(0);
        const place = exact.map((coordinate) => Math.round(coordinate * 100) / 100) as Place;
        if (position === undefined) lab.pick.value = { row: rowAt(lab.frame.value, ...place), place };
        else if (position !== lab.pick.value?.position) lab.pickPoint(position);
      },
      add([x, y]: Place): void {
        if (Math.hypot(x - last[0], y - last[1]) < 0.6 * SPRAY * pixel) return;
        last = [x, y];
        const [angle, radius] = [2 * Math.PI * Math.random(), SPRAY * pixel * Math.sqrt(Math.random())];
        editor.add([x + radius * Math.cos(angle), y + radius * Math.sin(angle)], label.value, true);
      },
      move: (place: Place): void => void (held !== undefined && (held = editor.move(held, place))),
      erase: (place: Place): void => editor.erase(near(place)),
    };
    const tool = this.tool.value;
    editor.begin();
    if (tool === "add") editor.add(start, label.value);
    else if (tool !== "move") drags[tool](start);
    return drags[tool];
  }
}
