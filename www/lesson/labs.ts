/** The labs that a step can use. Each lists the views that it offers, and docs/teaching.md describes them. */

import type { ReadonlySignal } from "@preact/signals-core";
import { startCore } from "../platform/assets";
import { createReader, shippedModel } from "../reader";
import type { Child } from "../ui";

export interface StepPlace {
  /** Tells this step from all others. */
  name: string;
  shown: ReadonlySignal<boolean>;
  setup: string;
}

export interface StepLab {
  /** A view that is named as `data=and,or` gets the values after the "=". */
  views: Record<string, (values: string[]) => Child>;
  /** Opens the same set-up in the whole lab. */
  link: () => string;
}

interface LabCode {
  openLab: (place: StepPlace) => StepLab;
}

const reader: LabCode = {
  openLab: () => ({ views: { pad: () => createReader(shippedModel()) }, link: () => "#/digits" }),
};

const withCore = (code: Promise<LabCode>): Promise<LabCode> => Promise.all([code, startCore()]).then(([lab]) => lab);

/** A lab's code is fetched when a step first needs it. */
export const LABS = {
  reader: () => Promise.resolve(reader),
  points: () => withCore(import("./labs/points")),
  digits: () => withCore(import("./labs/digits")),
  drawings: () => withCore(import("./labs/drawings")),
};
