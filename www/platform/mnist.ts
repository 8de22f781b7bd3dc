// Downloads MNIST once, and keeps it on this device.
import { isAbort } from "../ui";
import { download, shared } from "./assets";

/** The four IDX files, uncompressed. */
export type Mnist = Record<"trainImages" | "trainLabels" | "testImages" | "testLabels", Uint8Array<ArrayBuffer>>;

const MNIST_BYTES = 70_000 * (28 * 28 + 1);

/**
 * Reads a large file that never changes from this device's store, or else from `download`. It is stored only once
 * `read` has accepted it, so a broken download or a Wi-Fi login page is never kept.
 */
async function keptCopy<T>(
  url: URL,
  download: () => Promise<Response>,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const store =
    import.meta.env.MODE === "production"
      ? await globalThis.caches?.open("goodness-data-1").catch(() => undefined)
      : undefined;
  const kept = await store?.match(url).catch(() => undefined);
  if (kept) {
    return read(kept).catch(async (error: unknown) => {
      if (!isAbort(error)) await store?.delete(url);
      throw error;
    });
  }
  const response = await download();
  const copy = store && response.clone();
  const result = await read(response);
  if (copy) await store.put(url, copy).catch(() => undefined);
  return result;
}

const progressListeners = new Set<(fraction: number) => void>();

const mnist = shared(async (): Promise<Mnist> => {
  const abort = new AbortController();
  let unpacked = 0;

  async function unpack({ body }: Response): Promise<Uint8Array<ArrayBuffer>> {
    // Counting unpacked bytes needs no Content-Length, which proxies drop or change.
    const count = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        unpacked += chunk.length;
        for (const listener of progressListeners) listener(Math.min(1, unpacked / MNIST_BYTES));
        stream.enqueue(chunk);
      },
    });
    const stream = body?.pipeThrough(new DecompressionStream("gzip")).pipeThrough(count, { signal: abort.signal });
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  const load = (url: URL) => keptCopy(url, () => download(url, abort), unpack);

  try {
    const [trainImages, trainLabels, testImages, testLabels] = await Promise.all([
      load(new URL("../../.cache/mnist/train-images-idx3-ubyte.bin", import.meta.url)),
      load(new URL("../../.cache/mnist/train-labels-idx1-ubyte.bin", import.meta.url)),
      load(new URL("../../.cache/mnist/t10k-images-idx3-ubyte.bin", import.meta.url)),
      load(new URL("../../.cache/mnist/t10k-labels-idx1-ubyte.bin", import.meta.url)),
    ]);
    return { trainImages, trainLabels, testImages, testLabels };
  } finally {
    // If one file failed, the others must not go on reporting progress into the next attempt.
    abort.abort();
  }
});

/** MNIST, downloaded once. All callers share the same arrays: post copies to workers, and never transfer them. */
export async function loadMnist(onProgress: (fraction: number) => void): Promise<Mnist> {
  progressListeners.add(onProgress);
  try {
    const files = await mnist();
    onProgress(1);
    return files;
  } finally {
    progressListeners.delete(onProgress);
  }
}
