import { cHeader, loadDigitModel, numpyScript, type Model } from "goodness";
import { freeing } from "../../platform/freeing";
import { fileName } from "../../saved/store";
import { files as text } from "../../strings/digits-panels";
import { button, download, fileDrop, h, Latest, messageOf, notifyError, type Child } from "../../ui";
import { addModel, SHIPPED, type Shelf } from "../shelf";
import { boardList } from "./boards";
import { lead } from "./parts";

/** Room for a checkpoint of the paper's largest model, and as much again. */
const MOST_BYTES = 160_000_000;

interface Format {
  label: string;
  hint: string;
  extension: string;
  write: (model: Model, name: string) => Uint8Array | string;
}

/** Without spaces or dots, so that Python can import the script. */
const stemOf = (name: string): string =>
  name
    .replace(/\.safetensors(\.txt)?$/i, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "");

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

  function saver({ label, hint, extension, write }: Format, extra?: Child): HTMLElement {
    function onClick(): void {
      try {
        if (!model.value || !present.value) return;
        const { id, name } = present.value;
        download(fileName({ name: id === SHIPPED ? "digits" : stemOf(name) }, extension), write(model.value, name));
      } catch (error) {
        notifyError(error);
      }
    }
    return h(
      "div",
      { class: "control file" },
      button({ label, icon: "download", disabled: () => !model.value, onClick }),
      h("p", { class: "hint" }, hint),
      extra,
    );
  }

  return h(
    "div",
    { class: "stack digits-files" },
    lead(() => text.sentence(present.value?.name, model.value?.parameterCount)),
    fileDrop({ id: "model-file", ...text.open, onFiles: open }),
    saver({ ...text.model, extension: "safetensors", write: (model) => model.save() }),
    saver({ ...text.numpy, extension: "py", write: numpyScript }),
    saver({ ...text.c, extension: "h", write: cHeader }, () => model.value && boardList(model.value, trainSmallModel)),
  );
}
