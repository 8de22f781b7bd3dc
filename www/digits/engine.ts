// The one worker that all digit views share, and the loading of MNIST into it.
import { signal } from "@preact/signals-core";
import { loadMnist, type Mnist } from "../platform/assets";
import { digits as text } from "../strings/digits";
import { notifyError, read, untilChanged, type Live } from "../ui";
import { spawn, WorkerCrashed } from "../worker/client";
import type { api } from "./worker";

/** How much of MNIST has arrived, from 0 to 1, while it is being fetched. */
export const fetched = signal<number>();
/** Goes up whenever MNIST may have come within reach: at each try, and when the device is back online. */
const chances = signal(0);
addEventListener("online", () => chances.value++);

let loading: Promise<Mnist> | undefined;

export const worker = spawn<typeof api>("digits", () => (loading = undefined));

/** Reports failed work, and offers to try it again. The notice goes at the next download, or when `situation` changes. */
export function reportFault(error: unknown, retry: () => void, situation: Live<string | boolean>): void {
  const until = untilChanged(() => `${chances.value} ${read(situation)}`);
  notifyError(error instanceof WorkerCrashed ? text.crashed : error, { retry, until });
}

async function load(): Promise<Mnist> {
  try {
    fetched.value = 0;
    chances.value++;
    const files = await loadMnist((share) => (fetched.value = share)).catch((cause: unknown) => {
      throw new Error(text.downloadFailed, { cause });
    });
    await worker.api.receive(files);
    return files;
  } catch (error) {
    loading = undefined;
    throw error;
  } finally {
    fetched.value = undefined;
  }
}

/** Resolves once the worker has MNIST. After a failure, the next call tries again. */
export function withMnist(): Promise<Mnist> {
  return (loading ??= Promise.resolve().then(load));
}

/** The test images and their labels, without the headers of their IDX files. */
export function testSet({ testImages, testLabels }: Mnist): { images: Uint8Array; labels: Uint8Array } {
  return { images: testImages.subarray(16), labels: testLabels.subarray(8) };
}
