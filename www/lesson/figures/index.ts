import type { Figure, StepName } from "../step";
import { read } from "./read";
import "./figures.css";

/** The labs' code is fetched when a step first needs it. */
export const FIGURES: Record<StepName, () => Promise<Figure>> = {
  read: () => Promise.resolve(read),
  line: async () => (await import("./points")).line,
  logic: async () => (await import("./points")).logic,
  goodness: async () => (await import("./points")).goodness,
  xor: async () => (await import("./points")).xor,
  spiral: async () => (await import("./points")).spiral,
  digits: () => Promise.resolve(read),
  truth: () => Promise.resolve(read),
};
