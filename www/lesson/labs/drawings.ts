/** The views of the student's own recogniser. All steps work on one project. */

import { computed, signal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import "../../digits/page.css";
import "../../drawings/drawings.css";
import { createRecogniser } from "../../drawings/recogniser";
import { optionsOf, SCHEMA } from "../../drawings/settings";
import { classesPanel } from "../../drawings/views/classes";
import { collector } from "../../drawings/views/collect";
import { testPanel } from "../../drawings/views/test";
import { bench } from "../../drawings/workbench";
import { linkTo, looseSettings, stepSettings, valuesOf } from "../../shell/settings";
import { figures as words } from "../../strings/compiled/figures";
import { drawings } from "../../strings/drawings";
import { button, h, more, toggle, type Child } from "../../ui";
import type { StepLab, StepPlace } from "../labs";
import "./labs.css";

const recogniser = createRecogniser(
  bench.project,
  computed(() => optionsOf(valuesOf<typeof SCHEMA>(looseSettings(SCHEMA)))),
);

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
  const pad = collector(bench, recogniser, prompt);
  const framed = (...content: Child[]): HTMLElement => h("div.stack.drawings", content);
  return {
    views: {
      pad: () => framed(pad.element, drawForMe(pad.show)),
      classes: () => framed(classesPanel(bench)),
      "new-project": () =>
        h("div", button({ label: drawings.newProject.label, kind: "quiet", onClick: () => bench.open() })),
      test: () => framed(testPanel(bench, recogniser, place.shown, pad.show)),
    },
    link: () => linkTo("drawings", SCHEMA, { open: bench.item.value?.id }),
  };
}
