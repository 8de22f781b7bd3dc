import { reader as text } from "../strings/reader";
import { follow, h, keyed } from "../ui";
import { content } from "./content";
import { cropOf } from "./boxes";
import { paintDigit } from "./digit-image";
import { chosenMark, image } from "./marks";

/** The 28 × 28 that the model gets and, for a picture, the steps that led to it. */
export function steps(): HTMLElement {
  const digit = h("canvas.reader-pixels");
  follow(image, (pixels) => paintDigit(digit, pixels ?? new Uint8Array(28 * 28)));
  const note = (): string => (content.value.kind === "image" ? (content.value.caption ?? "") : text.fitted);

  return h(
    "div.reader-steps",
    keyed(
      () => chosenMark.value?.found,
      (found) => {
        const now = content.value;
        if (!found || now.kind !== "picture")
          return h("figure.reader-input", digit, h("figcaption", h("strong", text.modelInput), h("p.hint", note)));
        const grey = (pixels: Uint8Array): HTMLCanvasElement => paintDigit(h("canvas"), pixels, found.width);
        const step = (canvas: HTMLCanvasElement, caption: string): HTMLElement =>
          h("figure", canvas, h("figcaption.hint", caption));
        return [
          step(cropOf(now.picture, found.region), text.steps.crop),
          step(grey(found.ink), text.steps.ink),
          step(grey(found.shape), text.steps.shape),
          step(digit, text.steps.digit),
        ];
      },
    ),
  );
}
