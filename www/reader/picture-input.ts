import { reader as text } from "../strings/reader";
import { acceptDrops, h, icon, Latest, notifyError, onCleanup } from "../ui";
import { content, show } from "./content";
import { readPicture } from "./picture";

const request = new Latest();

/** Puts a picture on the pad. If it cannot be read, says why and leaves the pad as it is. */
export async function openPicture(file: File, quarterTurns = 0): Promise<void> {
  const signal = request.start();
  const before = content.peek();
  try {
    const picture = await readPicture(file, quarterTurns);
    // A slow picture must not replace whatever the user has moved on to.
    if (!signal.aborted && content.peek() === before) show({ kind: "picture", picture, image: picture.found.digit });
  } catch (error) {
    notifyError(error, { until: signal });
  }
}

/** The buttons that open a picture. `area` also takes dropped ones, and pasted ones while it is on the page. */
export function pictureInputs(area: HTMLElement): HTMLElement[] {
  acceptDrops(area, ([file]) => openPicture(file));
  const paste = (event: ClipboardEvent): void => {
    const file = event.clipboardData?.files[0];
    if (file && area.isConnected) void openPicture(file);
  };
  document.addEventListener("paste", paste);
  onCleanup(() => document.removeEventListener("paste", paste));

  const opener = (attributes: Record<string, string>): HTMLInputElement => {
    const input = h("input", { type: "file", accept: "image/*", ...attributes });
    input.addEventListener("change", () => {
      if (input.files?.[0]) void openPicture(input.files[0]);
      input.value = "";
    });
    return input;
  };
  return [
    h(
      "div",
      { class: "file" },
      h("label", { class: "button" }, icon("upload"), text.openPicture, opener({ id: "picture-file" })),
    ),
    h(
      "div",
      { class: "file reader-camera" },
      h("label", { class: "button" }, text.takePhoto, opener({ capture: "environment" })),
    ),
  ];
}
