import { signal } from "@preact/signals-core";
import { reader as text } from "../strings/reader";
import { acceptDrops, h, icon, Latest, notifyError, onCleanup } from "../ui";
import { content, picture, show } from "./content";
import type { Framing } from "./picture";

export const WHOLE: Framing = { quarterTurns: 0, crop: [0, 0, 1, 1] };

export const isOpening = signal(false);

const request = new Latest();

/** The code for pictures is no part of the first visit's download. */
const loadCode = (): Promise<typeof import("./picture")> =>
  import("./picture").catch(() => Promise.reject(new Error(text.notLoaded)));

/** Puts a picture on the pad. If it cannot be read, says why and leaves the pad as it is. */
async function openPicture(file: File, framing = WHOLE): Promise<void> {
  const signal = request.start();
  const before = content.peek();
  isOpening.value = true;
  try {
    const read = await (await loadCode()).readPicture(file, framing, signal);
    // A slow picture must not replace whatever the user has moved on to.
    if (content.peek() === before) show({ kind: "picture", picture: read, corrections: {} });
  } catch (error) {
    notifyError(error, { until: signal });
  } finally {
    if (!signal.aborted) isOpening.value = false;
  }
}

/** Reads the picture on the pad again, framed another way. */
export function reframe(how: (now: Framing) => Framing): void {
  if (picture.value) void openPicture(picture.value.file, how(picture.value.framing));
}

/** A phone held flat over a desk cannot tell which way is up, and often guesses wrong. */
export function turn(): void {
  reframe(({ quarterTurns, crop: [x, y, width, height] }) => ({
    quarterTurns: (quarterTurns + 3) % 4,
    crop: [y, 1 - x - width, height, width],
  }));
}

/** The reader gets ready while the user chooses. If that fails, opening the picture tries again and says so. */
const prepare = (): Promise<void> =>
  loadCode()
    .then((code) => code.prepare())
    .catch(() => undefined);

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
    const input = h("input", { type: "file", accept: "image/*", on: { click: prepare }, ...attributes });
    input.addEventListener("change", () => {
      if (input.files?.[0]) void openPicture(input.files[0]);
      input.value = "";
    });
    return input;
  };
  return [
    h("div.file", h("label.button", icon("upload"), text.openPicture, opener({ id: "picture-file" }))),
    h("div.file.reader-camera", h("label.button", text.takePhoto, opener({ capture: "environment" }))),
  ];
}
