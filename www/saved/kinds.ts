import { drawingsKind, modelKind, runKind } from "../digits/kinds";
import { projectKind } from "../drawings/kind";
import { paintedKind } from "../points/data/kind";
import { tableKind } from "../points/table/kind";
import { answersKind } from "../reports/report";
import type { Kind } from "./item";

/** Every kind of item. */
export const KINDS: Kind<unknown>[] = [
  modelKind,
  runKind,
  drawingsKind,
  projectKind,
  tableKind,
  paintedKind,
  answersKind,
];
