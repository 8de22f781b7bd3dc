// Starts the workers that help with training. The other half is src/wasm/threads.rs.

interface Share {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

/**
 * A helper's whole program. Helpers only do arithmetic and never call JavaScript, so they need none of the glue, and
 * no file that a bundler would have to know about.
 */
const HELPER = `onmessage = ({ data: { module, memory } }) => {
  const imports = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = kind === "memory" ? memory : () => {};
  }
  const { exports } = new WebAssembly.Instance(module, imports);
  exports.__wbindgen_start();
  postMessage("ready");
  exports.joinPool();
};`;

/** Resolves to whether the helper started. */
function startHelper(url: string, share: Share): Promise<boolean> {
  return new Promise((resolve) => {
    const worker = new Worker(url);
    worker.onmessage = () => resolve(true);
    worker.onmessageerror = () => resolve(false);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
    worker.postMessage(share);
  });
}

/** Starts up to `count` helpers, and tells how many there are. */
export async function startHelpers(count: number, share: Share): Promise<number> {
  const url = URL.createObjectURL(new Blob([HELPER], { type: "text/javascript" }));
  const started = await Promise.all(Array.from({ length: count }, () => startHelper(url, share)));
  URL.revokeObjectURL(url);
  return started.filter(Boolean).length;
}
