import { createReader, shippedModel } from "../../reader";
import type { Figure } from "../step";

export const read: Figure = () => ({ view: createReader(shippedModel()).element, lab: "#/digits" });
