// Files in and out: merging other people's drawings, and taking a model away as its file, as Python or as C.
import { cHeader, footprint, numpyScript, type Model } from "goodness";
import { fileName } from "../saved/store";
import { boards, files as text, teaching } from "../strings/digits-panels";
import { button, download, h, icon, Latest, messageOf, notify, notifyError, type Child } from "../ui";

const merging = new Latest();

/** Hands each file to `add`, which returns how many of its drawings were new, or throws. Then gives one summary. */
export async function mergeFiles(
  files: File[],
  limit: { bytes: number; refusal: string },
  add: (content: Uint8Array, name: string) => number,
): Promise<void> {
  const until = merging.start();
  const refused = [];
  let added = 0;
  for (const file of files) {
    try {
      if (file.size > limit.bytes) throw new Error(limit.refusal);
      added += add(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      refused.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  notify(teaching.merged(files.length, added, refused), { kind: refused.length > 0 ? "error" : "info", until });
}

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

function boardList(model: Model | undefined, trainSmallModel?: () => void): Child {
  if (!model) return undefined;
  const { flash, ram, boards: all } = footprint(model);
  const verdicts = all.map(({ name, fits }) =>
    h("li", { class: fits && "fits" }, icon(fits ? "check" : "close"), boards.verdict(name, fits)),
  );
  return [
    h("p.hint", boards.size(flash, ram)),
    h("ul.digits-boards", verdicts),
    trainSmallModel && !all[0]?.fits && button({ label: boards.trainSmall, once: true, onClick: trainSmallModel }),
  ];
}

export function modelExports(source: () => Source<Model> | undefined, trainSmallModel?: () => void): Child {
  return [
    saver(source, { ...text.model, extension: "safetensors", write: (model) => model.save() }),
    saver(source, { ...text.numpy, extension: "py", write: numpyScript }),
    saver(source, { ...text.c, extension: "h", write: cHeader }, () => boardList(source()?.content, trainSmallModel)),
  ];
}
