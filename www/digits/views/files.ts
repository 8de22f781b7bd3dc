import { cHeader, loadDigitModel, numpyScript, type Model } from "goodness";
import { freeing } from "../../platform/freeing";
import { files as text } from "../../strings/digits-panels";
import { button, download, fileDrop, h, messageOf, notify, notifyError, type Child } from "../../ui";
import type { Shelf } from "../shelf";
import { boardList } from "./boards";
import { lead } from "./parts";

/** Room for a checkpoint of the paper's largest model, and as much again. */
const MOST_BYTES = 160_000_000;

interface Format {
  label: string;
  hint: string;
  file: string;
  write: (model: Model, name: string) => Uint8Array | string;
}

export function filesPanel(shelf: Shelf, trainSmallModel: () => void): HTMLElement {
  const { answerer, model } = shelf;

  async function open([file]: [File, ...File[]]): Promise<void> {
    try {
      if (file.size > MOST_BYTES) throw new Error(text.tooLarge);
      const found = loadDigitModel(new Uint8Array(await file.arrayBuffer()));
      // Saved afresh, which drops the optimiser's state from a checkpoint.
      shelf.put("opened", { name: file.name, file: freeing(found, () => found.save()) });
      notify(text.opened(file.name));
    } catch (error) {
      throw new Error(`${file.name}: ${messageOf(error)}`, { cause: error });
    }
  }

  function saver({ label, hint, file, write }: Format, extra?: Child): HTMLElement {
    function onClick(): void {
      try {
        if (model.value) download(file, write(model.value, answerer.value?.name ?? ""));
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
    lead(() => text.sentence(model.value?.parameterCount)),
    fileDrop({ id: "model-file", ...text.open, onFiles: open }),
    saver({ ...text.model, file: "digits.safetensors", write: (model) => model.save() }),
    saver({ ...text.numpy, file: "digits.py", write: numpyScript }),
    saver(
      { ...text.c, file: "digits.h", write: cHeader },
      () => model.value && boardList(model.value, trainSmallModel),
    ),
  );
}
