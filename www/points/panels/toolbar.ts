/** The tools for the map, with undo. */

import type { ReadonlySignal } from "@preact/signals-core";
import { controlText as text } from "../../strings/points-controls";
import { button, choices, follow, h, hideable, legend } from "../../ui";
import type { Lab } from "../lab";
import { mapLegend } from "../views/map";
import { classChoices } from "../views/parts";
import { type Toolbox, TOOLS } from "../views/tools";

export function toolbar(lab: Lab, { tool, label }: Toolbox, shown: ReadonlySignal<boolean>): HTMLElement {
  const { editor, settings } = lab;
  follow(settings.data, (data) => data === "blank" && (tool.value = "add"));
  document.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=number]");
    if (isUndo && shown.value && !isTyping) editor.undo();
  });
  const isUnchanged = (): boolean => settings.points.value.added.length + settings.points.value.erased.length === 0;
  const bar = h(
    "div",
    { class: "points-toolbar" },
    choices(
      text.tools,
      tool,
      TOOLS.map((value) => ({ value, label: text.tool[value].label })),
    ),
    button({
      label: text.undo,
      icon: "undo",
      kind: "quiet",
      disabled: () => !editor.canUndo.value,
      onClick: editor.undo,
    }),
    button({ label: text.restore, kind: "quiet", disabled: isUnchanged, onClick: editor.restore }),
    h(
      "div",
      { class: "points-toolbar-note" },
      h("div", { hidden: () => tool.value !== "add" }, classChoices(lab, text.addClass, label)),
      h("p", { class: "hint" }, () => text.tool[tool.value].hint),
    ),
    legend(() => mapLegend(lab)),
  );
  return hideable("points", text.tools, bar);
}
