import { loadDigitModel, type Model } from "goodness";
import { freeing } from "../../platform/freeing";
import { files as text } from "../../strings/digits-panels";
import { fileDrop, h, Latest, messageOf, notifyError } from "../../ui";
import { addModel, SHIPPED, type Shelf } from "../shelf";
import { modelExports, type Source } from "./exports";
import { lead } from "./parts";

/** Room for a checkpoint of the paper's largest model, and as much again. */
const MOST_BYTES = 160_000_000;

export function filesPanel(shelf: Shelf, trainSmallModel: () => void): HTMLElement {
  const { present, model } = shelf;
  const opening = new Latest();

  async function open([file]: [File, ...File[]]): Promise<void> {
    const until = opening.start();
    try {
      if (file.size > MOST_BYTES) throw new Error(text.tooLarge);
      const found = loadDigitModel(new Uint8Array(await file.arrayBuffer()));
      // Saved afresh, which drops the optimiser's state from a checkpoint.
      const { id } = await addModel(file.name, text.opened, { file: freeing(found, () => found.save()) });
      if (!until.aborted) shelf.chosen.value = id;
    } catch (error) {
      notifyError(`${file.name}: ${messageOf(error)}`, { until });
    }
  }

  function source(): Source<Model> | undefined {
    if (!model.value || !present.value) return undefined;
    const { id, name } = present.value;
    return { content: model.value, name, stem: id === SHIPPED ? "digits" : undefined };
  }

  return h(
    "div.stack.digits-files",
    lead(() => text.sentence(present.value?.name, model.value?.parameterCount)),
    fileDrop({ id: "model-file", ...text.open, onFiles: open }),
    modelExports(source, trainSmallModel),
  );
}
