// The student's own recogniser: the pad on one side, and on the other its classes, its test and its experiments.
import type { Strokes } from "goodness";
import { bringIntoView, labPage, whileShown, whyPanel, type Shown } from "../image-lab";
import { linkSettings } from "../shell/settings";
import { drawings as text } from "../strings/drawings";
import { h } from "../ui";
import { classesPanel } from "./classes";
import { collector } from "./collect";
import { breakPanel, experimentPanel, filesPanel, testPanel } from "./panels";
import { item, model, openProject, SCHEMA, trainAs } from "./project";

export function page(shown: Shown): HTMLElement {
  const settings = linkSettings("drawings", SCHEMA);
  trainAs(settings, shown);
  const pad = collector(settings.prompt);

  function sendToPad(strokes: Strokes): void {
    pad.show(strokes);
    bringIntoView(pad.element);
  }
  const element = labPage({
    shown,
    settings,
    words: text,
    open: openProject,
    pad: [h("h1", () => item.value?.name ?? text.title), pad.element],
    panels: {
      classes: classesPanel,
      test: (shown) => testPanel(shown, sendToPad),
      why: (shown) => whyPanel(whileShown(shown, model), pad.image),
      break: (shown) => breakPanel(settings, pad, shown),
      experiment: (shown) => experimentPanel(settings, shown),
      files: filesPanel,
    },
    note: text.shareNote,
  });
  element.classList.add("drawings");
  return element;
}
