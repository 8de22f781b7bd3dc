// The entry of dist/lib/goodness.js. The wasm is inside, because a page opened from a file cannot fetch another file.
import start from "../pkg/core.js";
import wasm from "../pkg/simd.wasm?url";

export * from "../pkg/index.js";

/** Starts the library; await it before using anything else. */
export const init = async () => start(await (await fetch(wasm)).arrayBuffer());
