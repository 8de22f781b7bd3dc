// The library under test: pkg/index.js in a page, or pkg/threads.js in the worker that `onThreads` starts.
const threads = Number(new URL(location.href).searchParams.get("threads"));
const folder = threads ? "/pkg/threads" : "/pkg";

/** @type {typeof import("goodness")} */
export const library = await import(threads ? "/pkg/threads.js" : "/pkg/index.js");

export async function init() {
  const start = /** @type {typeof import("../../pkg/threads.js").default} */ (/** @type {unknown} */ (library.default));
  const started = await start(undefined, threads);
  if (threads && started !== threads) throw new Error(`${started} of ${threads} threads started`);
}

/** The most wasm memory that has been in use so far, since it never shrinks. */
export async function megabytesOfMemory() {
  // Once the library has started, the glue's own `init` just hands back the instance.
  const { memory } = await (await import(`${folder}/glue.js`)).default();
  return memory.buffer.byteLength / 1e6;
}
