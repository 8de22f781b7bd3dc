// What the digit lab keeps in the store.
import type { Marks, MnistSetup, MnistStatus } from "goodness";
import { fileName, type Kind, type Work } from "../saved/item";
import { digits as text } from "../strings/digits";

export interface SavedModel {
  /** For an unfinished run this is a checkpoint, which opens wherever a model does. */
  file: Uint8Array;
  /** How it was trained, if that was here. */
  run?: { setup: MnistSetup; status: MnistStatus };
  /** For a fine-tuned model, the model that it started from, and how the two compared. */
  taught?: { base: { name: string; file: Uint8Array }; marks: Marks };
}

export const modelKind: Kind<SavedModel> = {
  name: "digit-model",
  label: text.kinds.model,
  link: ({ id }) => `#/digits?open=${id}`,
  toFile: ({ file }, item) => new File([file as BlobPart], fileName(item, "safetensors")),
};

export const runKind: Kind<SavedModel> = { ...modelKind, name: "digit-run", label: text.kinds.run };

export function runWork(name: string, file: Uint8Array, setup: MnistSetup, status: MnistStatus): Work<SavedModel> {
  const kind = status.progress.done ? modelKind : runKind;
  return { kind, name, about: text.aboutRun(setup, status), content: { file, run: { setup, status } } };
}

/** The content is a drawings file. */
export const drawingsKind: Kind<Uint8Array> = {
  name: "digit-drawings",
  label: text.kinds.drawings,
  link: ({ id }) => `#/digits?tab=teach&open=${id}`,
  toFile: (file, item) => new File([file as BlobPart], fileName(item, "drawings")),
};

export function drawingsWork(file: Uint8Array): Work<Uint8Array> {
  const drawings = new DataView(file.buffer, file.byteOffset).getUint32(12, true);
  return { kind: drawingsKind, name: text.drawingsName, about: text.aboutDrawings(drawings), content: file };
}

/** The key under which the id of the chosen model is remembered. */
export const CHOICE = "digit-model";
