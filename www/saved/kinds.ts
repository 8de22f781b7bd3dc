import { drawingsKind, modelKind, runKind } from "../digits/kinds";
import { paintedKind } from "../points/data/kind";
import { tableKind } from "../points/table/kind";
import type { Kind } from "./item";

/** Every kind of item. */
export const KINDS: Kind<unknown>[] = [modelKind, runKind, drawingsKind, tableKind, paintedKind];
