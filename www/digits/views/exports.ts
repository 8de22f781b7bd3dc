// The ways to take a model of images away: as its file, as Python, and as C for the boards that it fits.
import { cHeader, footprint, numpyScript, type Model } from "goodness";
import { fileName } from "../../saved/store";
import { boards, files as text } from "../../strings/digits-panels";
import { button, download, h, icon, notifyError, type Child } from "../../ui";

/** A Forward-Forward model with this many hidden neurons fits the smallest board. */
export const SMALL_MODEL_OUTPUTS = 32;

/** Without spaces or dots, so that Python can import the script. */
const stemOf = (name: string): string =>
  name
    .replace(/\.safetensors(\.txt)?$/i, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "");

/** Something to save. Its files are called after its `stem`, or else after its name. */
export interface Source<T> {
  content: T;
  name: string;
  stem?: string;
}

interface Format<T> {
  label: string;
  hint: string;
  extension: string;
  write: (content: T, name: string) => Uint8Array | string;
}

/** A button that downloads `source` in one format, or says why it cannot. */
export function saver<T>(source: () => Source<T> | undefined, format: Format<T>, extra?: Child): HTMLElement {
  function onClick(): void {
    const now = source();
    if (!now) return;
    try {
      download(fileName({ name: now.stem ?? stemOf(now.name) }, format.extension), format.write(now.content, now.name));
    } catch (error) {
      notifyError(error);
    }
  }
  const save = button({ label: format.label, icon: "download", disabled: () => !source(), onClick });
  return h("div.control.file", save, h("p.hint", format.hint), extra);
}

function boardList(model: Model, trainSmallModel?: () => void): Child {
  const { flash, ram, boards: all } = footprint(model);
  return [
    h("p.hint", boards.size(flash, ram)),
    h(
      "ul.digits-boards",
      all.map(({ name, fits }) =>
        h("li", { class: fits ? "fits" : "" }, icon(fits ? "check" : "close"), boards.verdict(name, fits)),
      ),
    ),
    trainSmallModel && !all[0]?.fits && button({ label: boards.trainSmall, once: true, onClick: trainSmallModel }),
  ];
}

export function modelExports(source: () => Source<Model> | undefined, trainSmallModel?: () => void): Child {
  function fits(): Child {
    const model = source()?.content;
    return model && boardList(model, trainSmallModel);
  }
  return [
    saver(source, { ...text.model, extension: "safetensors", write: (model) => model.save() }),
    saver(source, { ...text.numpy, extension: "py", write: numpyScript }),
    saver(source, { ...text.c, extension: "h", write: cHeader }, fits),
  ];
}
