// The part of the core that reads a digit, as a wasm instance of its own (see scripts/lib/reader-wasm.js). The
// lesson's first step needs no more, so a first visit does not wait for the code that the labs train with.
import init, { Model } from "../../pkg/reader/glue.js";
import { compile, shared } from "./assets";

export { digitFromStrokes, marksFromStrokes, readImage } from "../../pkg/reader/glue.js";

/** A model that can only answer. Any `Model` of the whole library is one too, but not the other way round. */
export type ReaderModel = Pick<Model, "config" | "goodness">;

/** A model that lives in this instance, so that the functions above can take it. */
export type LoadedModel = Model;

export const loadReaderModel = (file: Uint8Array): LoadedModel => Model.load(file);

/** Await this before using anything else here. */
export const startReaderCore = shared(async () => {
  await init({ module_or_path: await compile(new URL("../../pkg/reader/reader.wasm", import.meta.url)) });
});
