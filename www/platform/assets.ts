// The large files that the page loads on demand. Vite turns each address below into a hashed file on the hosted
// site, and into a data: URL in the single file, so the same code serves both. Call these on the main thread.
import { threadsWasmUrl } from "../../pkg/threads/wasm.js";
import { wasmUrl } from "../../pkg/wasm.js";

export { isSupported as supportsWasmSimd } from "../../pkg/wasm.js";

/** Shares one result among all callers, but forgets a failure, so that the next call tries again. */
export function shared<T>(load: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= load().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}

/** On bad Wi-Fi a download can stop without failing. All are given up once none has had a byte for this long. */
const STALL_MILLISECONDS = 20_000;
const underWay = new Set<AbortController>();
let stallTimer: number | undefined;

function signOfLife(): void {
  clearTimeout(stallTimer);
  stallTimer = window.setTimeout(() => {
    for (const request of underWay) request.abort(new Error("The download has stalled"));
    underWay.clear();
  }, STALL_MILLISECONDS);
}

export async function download(url: URL, request = new AbortController()): Promise<Response> {
  underWay.add(request);
  signOfLife();
  const response = await fetch(url, { signal: request.signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      signOfLife();
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(watch));
}

// Not compileStreaming, which refuses hosts that give .wasm the wrong content type.
export async function compile(url: URL): Promise<WebAssembly.Module> {
  const { body } = await download(url);
  const wasm = import.meta.env.MODE === "single" ? body?.pipeThrough(new DecompressionStream("gzip")) : body;
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}

/** The core, compiled once. Post it to a worker, which passes it to `init`. */
export const compiledWasm = shared(async () => compile(await wasmUrl()));

/** Starts the whole library on the main thread. The lesson's first step does without it. */
export const startCore = shared(async () => {
  const [{ default: init }, module] = await Promise.all([import("goodness"), compiledWasm()]);
  await init(module);
});

/** The table reader, which only those who open a table wait for. */
export const compiledTableReader = shared(() => compile(new URL("../../pkg/tables.wasm", import.meta.url)));

/** The core with threads. The single file cannot have them, and leaves it out. */
export const compiledThreadsWasm = /* @__PURE__ */ shared(async () => compile(await threadsWasmUrl()));

const shippedModel = shared(async () =>
  (await download(new URL("../../models/digits.safetensors", import.meta.url))).arrayBuffer(),
);

/** The shipped digit model's file, as a copy that the caller may keep or transfer. */
export const loadShippedModel = async (): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array((await shippedModel()).slice(0));
