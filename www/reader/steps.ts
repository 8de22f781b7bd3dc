import { computed } from "@preact/signals-core";
import { reader as text } from "../strings/reader";
import { follow, h } from "../ui";
import { content, image } from "./content";
import { paintDigit } from "./digit-image";

/** The 28 × 28 that the model gets and, for a picture, the steps that led to it. */
export function steps(): HTMLElement {
  const digit = h("canvas", { class: "reader-pixels" });
  follow(image, (pixels) => paintDigit(digit, pixels ?? new Uint8Array(28 * 28)));
  const picture = computed(() => (content.value.kind === "picture" ? content.value.picture : undefined));
  const note = (): string => (content.value.kind === "image" ? (content.value.caption ?? "") : text.fitted);

  return h("div", { class: "reader-steps" }, () => {
    if (!picture.value)
      return h(
        "figure",
        { class: "reader-input" },
        digit,
        h("figcaption", {}, h("strong", {}, text.modelInput), h("p", { class: "hint" }, note)),
      );
    const { crop, found } = picture.value;
    const grey = (pixels: Uint8Array): HTMLCanvasElement => paintDigit(h("canvas"), pixels, found.width);
    const step = (canvas: HTMLCanvasElement, caption: string): HTMLElement =>
      h("figure", {}, canvas, h("figcaption", { class: "hint" }, caption));
    crop.className = "reader-crop";
    return [
      step(crop, text.steps.crop),
      step(grey(found.ink), text.steps.ink),
      step(grey(found.shape), text.steps.shape),
      step(digit, text.steps.digit),
    ];
  });
}
