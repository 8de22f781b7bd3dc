// The one worker that all digit views share, and the loading of MNIST into it.
import { chances, fetched } from "../image-lab";
import { loadMnist } from "../platform/mnist";
import { digits as text } from "../strings/digits";
import { spawn, type Remote } from "../worker/client";
import type { api } from "./worker";

let loading: Promise<void> | undefined;

export const worker = spawn<typeof api>("digits", () => (loading = undefined));

async function load(): Promise<void> {
  try {
    fetched.value = 0;
    chances.value++;
    const files = await loadMnist((share) => (fetched.value = share)).catch((cause: unknown) => {
      throw new Error(text.downloadFailed, { cause });
    });
    await worker.api.receive(files.trainImages, files.trainLabels, files.testImages, files.testLabels);
  } catch (error) {
    loading = undefined;
    throw error;
  } finally {
    fetched.value = undefined;
  }
}

/** The worker, once it has MNIST. After a failure, the next call tries again. */
export async function mnist(until?: AbortSignal): Promise<Remote<typeof api>> {
  await (loading ??= Promise.resolve().then(load));
  return until ? worker.until(until) : worker.api;
}
