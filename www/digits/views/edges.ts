// What a model on edges gets in place of pixels.
import { Model } from "goodness";
import { digits as text } from "../../strings/digits";
import { figure, h, onCleanup, read, sharpCanvas, type Live, type Surface } from "../../ui";
import { DIRECTIONS, MAP_SIDE, paintSigned } from "./tiles";

/** The eight edge maps of `image`, side by side. */
export function edgeMaps(image: Live<Uint8Array | undefined>): HTMLElement {
  // The detectors learn nothing, so the smallest model has the same ones as any other.
  const model = new Model({ learner: "perceptron", inputs: 784, classes: 2, features: "edges", seed: 1 });
  onCleanup(() => model.free());

  function map({ arrow, words }: (typeof text.directions)[number], direction: number): HTMLElement {
    function draw(surface: Surface): void {
      const pixels = read(image);
      const all = pixels ? model.features(pixels) : new Float32Array(DIRECTIONS * MAP_SIDE ** 2);
      const own = all.subarray(direction * MAP_SIDE ** 2, (direction + 1) * MAP_SIDE ** 2);
      paintSigned(surface, own, 0, 0, surface.width, Math.max(...all));
    }
    return h("div.digits-edge", sharpCanvas({ label: words, draw }), h("span", { "aria-hidden": true }, arrow));
  }
  return figure(
    { title: () => (read(image) ? text.edgesTitle : text.edgesEmpty), caption: text.edgesCaption },
    h("div.digits-voice-row", text.directions.map(map)),
  );
}
