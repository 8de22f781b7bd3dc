import { h, uniqueId } from "./dom";
import { hideable } from "./hideable";
import { icon } from "./icons";
import { notifyError } from "./notices";

/** Takes the user's files. If it throws or rejects, the message is shown as a notice. */
type OnFiles = (files: [File, ...File[]]) => unknown;

async function deliver(list: FileList | null | undefined, onFiles: OnFiles): Promise<void> {
  const [first, ...rest] = list ?? [];
  try {
    if (first) await onFiles([first, ...rest]);
  } catch (error) {
    notifyError(error);
  }
}

/** Lets files be dropped on `target`. */
export function acceptDrops(target: HTMLElement, onFiles: OnFiles): void {
  target.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void deliver(event.dataTransfer.files, onFiles);
  });
}

export interface FileDropOptions {
  label: string;
  hint: string;
  onFiles: OnFiles;
  id?: string;
  accept?: string;
  multiple?: boolean;
  key?: string;
}

/** A button that opens files, and that they can be dropped on. */
export function fileDrop(options: FileDropOptions): HTMLElement {
  const { label, hint, onFiles, id = uniqueId(), accept, multiple, key } = options;
  const input = h("input", { type: "file", id, accept, multiple, "aria-describedby": `${id}-hint` });
  input.addEventListener("change", () => {
    void deliver(input.files, onFiles);
    input.value = ""; // So that the same file can be opened again.
  });
  const element = h(
    "div.control.file",
    h("label.button", icon("upload"), label, input),
    h("p.hint", { id: `${id}-hint` }, hint),
  );
  acceptDrops(element, onFiles);
  return key ? hideable(key, label, element) : element;
}
