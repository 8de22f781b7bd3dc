import { startCore } from "../../shell/core";
import type { Figure, StepName } from "../step";
import { read } from "./read";
import "./figures.css";

/** The labs' code is fetched when a step first needs it. */
const points = () => Promise.all([import("./points"), startCore()]).then(([figures]) => figures);
const digits = () => Promise.all([import("./digits"), startCore()]).then(([figures]) => figures);

export const FIGURES: Record<StepName, () => Promise<Figure>> = {
  read: () => Promise.resolve(read),
  line: async () => (await points()).line,
  logic: async () => (await points()).logic,
  goodness: async () => (await points()).goodness,
  xor: async () => (await points()).xor,
  spiral: async () => (await points()).spiral,
  digits: async () => (await digits()).breakAndMend,
  truth: async () => (await digits()).chip,
};
