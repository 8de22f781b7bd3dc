/** The tools for the map, with undo. */

import type { ReadonlySignal } from "@preact/signals-core";
import { controlText as text } from "../../strings/points-controls";
import { button, choices, follow, h, hideable } from "../../ui";
import { MAX_CLASSES } from "../data/edits";
import type { Lab } from "../lab";
import { smallButton } from "../network/sizes";
import { classChoices } from "../views/parts";
import { type Toolbox, TOOLS } from "../views/tools";

export function toolbar(lab: Lab, { tool, label }: Toolbox, shown: ReadonlySignal<boolean>): HTMLElement {
  const { editor, settings } = lab;
  follow(settings.data, () => (tool.value = lab.isEmptySet.value ? "add" : "pick"));
  document.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, input[type=number], input[type=text]");
    if (isUndo && shown.value && !isTyping) editor.undo();
  });
  const isUnchanged = (): boolean => settings.points.value.added.length + settings.points.value.erased.length === 0;
  const tools = () =>
    TOOLS.filter((name) => editor.canPlace.value || name === "pick" || name === "erase").map((value) => ({
      value,
      label: text.tool[value].label,
    }));
  function addClass(): void {
    settings.classes.value += 1;
    label.value = settings.classes.value - 1;
  }
  const canAddClass = (): boolean => settings.data.value === "blank" && settings.classes.value < MAX_CLASSES;
  const bar = h(
    "div.points-toolbar",
    choices(text.tools, tool, tools),
    button({
      label: text.undo,
      icon: "undo",
      iconOnly: true,
      kind: "quiet",
      disabled: () => !editor.canUndo.value,
      onClick: editor.undo,
    }),
    h(
      "div",
      { hidden: () => !lab.pick.value || tool.value !== "pick" },
      button({ label: text.unpick, kind: "quiet", onClick: () => (lab.pick.value = undefined) }),
    ),
    h(
      "div",
      { hidden: () => isUnchanged() || (!!lab.pick.value && tool.value === "pick") },
      button({
        label: () => (lab.isEmptySet.value ? text.clear : text.restore),
        kind: "quiet",
        onClick: editor.restore,
      }),
    ),
    h(
      "div.points-brushes",
      { hidden: () => tool.value !== "add" || lab.hasNumbers.value },
      classChoices(lab, text.addClass, label),
      h("div", { hidden: () => !canAddClass() }, smallButton("+", text.newClass, addClass)),
    ),
    h("p.hint", { hidden: () => tool.value === "pick" }, () => text.tool[tool.value].hint),
  );
  return hideable("points", text.tools, bar);
}
