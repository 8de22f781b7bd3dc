/** Paints grey bytes on a canvas, one canvas pixel each, as MNIST is shown: white ink on black. Scale it with CSS. */
export function paintDigit(canvas: HTMLCanvasElement, pixels: Uint8Array, width = 28): HTMLCanvasElement {
  const image = new ImageData(width, pixels.length / width);
  image.data.fill(255);
  pixels.forEach((grey, index) => image.data.fill(grey, 4 * index, 4 * index + 3));
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
