import type { DrawingOptions } from "goodness";
import { itemId, oneOf, flag, type Values } from "../shell/fields";

export const TABS = ["classes", "test", "why", "experiment", "files"] as const;

export const SCHEMA = {
  tab: oneOf("classes", TABS),
  open: itemId,
  learner: oneOf("forward-forward", ["forward-forward", "mlp", "perceptron"]),
  edges: flag(true),
  warps: flag(true),
  prompt: flag(false),
};

type Choices = Pick<Values<typeof SCHEMA>, "learner" | "edges" | "warps">;

/** The seed is fixed, so that a change in the score comes from the drawings or a switch. */
export function optionsOf({ learner, edges, warps }: Choices): DrawingOptions {
  return { learner, features: edges ? "edges" : "pixels", warps, seed: 1 };
}
