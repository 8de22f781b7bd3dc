/** The views of the student's own recogniser. All steps work on one project. */

import { signal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { classesPanel } from "../../drawings/classes";
import { collector } from "../../drawings/collect";
import { testPanel } from "../../drawings/panels";
import { item, openProject, SCHEMA, trainAs } from "../../drawings/project";
import { linkTo, looseSettings, stepSettings } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { drawings } from "../../strings/drawings";
import { button, h, more, toggle, type Child } from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import "./labs.css";

/** How many corners each shape has. */
const CORNERS = { circle: 16, triangle: 3, square: 4, scribble: 9 };
type Shape = keyof typeof CORNERS;

/** A shape that is never quite the same twice, for those who cannot draw. */
function shaky(shape: Shape, isMessy: boolean): Strokes {
  const corners = CORNERS[shape];
  const either = (): number => 2 * Math.random() - 1;
  const shake = shape === "scribble" ? 200 : (isMessy ? 100 : 30) / Math.sqrt(corners);
  const tilt = (isMessy ? 0.6 : 0.1) * either();
  const radius = shape === "scribble" ? 0 : 170;
  const outline = Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = tilt + (2 * Math.PI * (corner + 0.5)) / corners;
    return [Math.sin(angle), Math.cos(angle)].map((along) => Math.round(250 + radius * along + shake * either()));
  });
  return [outline];
}

function drawForMe(show: (strokes: Strokes) => void): HTMLElement {
  const isMessy = signal(false);
  const buttons = (Object.keys(CORNERS) as Shape[]).map((shape) =>
    button({ label: words.shapes[shape], onClick: () => show(shaky(shape, isMessy.value)) }),
  );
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
