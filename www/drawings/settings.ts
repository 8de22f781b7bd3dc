import type { DrawingOptions } from "goodness";
import { DISTORTIONS, SWITCHES, type Switches } from "../digits/settings";
import { flag, itemId, oneOf } from "../shell/fields";

export const TABS = ["classes", "test", "why", "break", "experiment", "files"] as const;

export const SCHEMA = { tab: oneOf("classes", TABS), open: itemId, ...SWITCHES, prompt: flag(false), ...DISTORTIONS };

/** The seed is fixed, so that a change in the score comes from the drawings or a switch. */
export function optionsOf({ learner, edges, warps }: Switches): DrawingOptions {
  return { learner, features: edges ? "edges" : "pixels", warps, seed: 1 };
}
