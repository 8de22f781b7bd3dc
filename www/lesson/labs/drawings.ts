/** The views of the student's own recogniser. All steps work on one project. */

import { signal } from "@preact/signals-core";
import { shakyShape, type SketchShape, type Strokes } from "goodness";
import { testPanel } from "../../drawings";
import { classesPanel } from "../../drawings/classes";
import { collector } from "../../drawings/collect";
import { item, openProject, SCHEMA, trainAs } from "../../drawings/project";
import { linkTo, looseSettings, stepSettings } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { drawings } from "../../strings/drawings";
import { button, choicesOf, h, more, toggle, type Child } from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import "./labs.css";

function drawForMe(show: (strokes: Strokes) => void): HTMLElement {
  const isMessy = signal(false);
  const draw = (shape: SketchShape): void => show(shakyShape(shape, isMessy.value, Math.random() * 2 ** 32));
  const buttons = choicesOf(words.shapes).map(({ value, label }) => button({ label, onClick: () => draw(value) }));
  return more([h("div.row", buttons), toggle({ ...words.messy, value: isMessy })], words.drawForMe);
}

export function openLab(place: StepPlace): StepLab {
  const { prompt } = stepSettings(place, { prompt: SCHEMA.prompt });
  trainAs(looseSettings(SCHEMA), place.shown);
  const pad = collector(prompt);
  const framed = (...content: Child[]): HTMLElement => h("div.stack.drawings", content);
  return {
    views: {
      pad: () => framed(pad.element, drawForMe(pad.show)),
      classes: () => framed(classesPanel()),
      "new-project": () =>
        h("div", button({ label: drawings.newProject.label, kind: "quiet", onClick: () => openProject() })),
      test: () => framed(testPanel(place.shown, pad.show)),
    },
    link: () => linkTo("drawings", SCHEMA, { open: item.value?.id }),
  };
}
