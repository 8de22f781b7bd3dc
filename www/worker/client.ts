import { wrap } from "comlink";
import { hasThreads } from "../../pkg/threads/wasm.js";
import { compiledThreadsWasm, compiledWasm } from "../platform/assets";
import { kit } from "../strings/shell";
import { abortable } from "../ui/cancel";

type Methods = Record<string, (...parameters: unknown[]) => Promise<unknown>>;

interface Host {
  start(module: WebAssembly.Module): Promise<void>;
  apis: Record<string, Methods>;
}

/** An API as it looks from the main thread: the same functions, answering later and in the order called. */
export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...parameters: infer P) => infer R
    ? (...parameters: P) => Promise<Awaited<R>>
    : never;
};

/** The reason that calls are rejected with when their worker dies. */
export class WorkerCrashed extends Error {
  constructor() {
    super(kit.workerCrashed);
  }
}

export interface WorkerHandle<Api> {
  readonly api: Remote<Api>;
  /** The same calls. Once `signal` has aborted none is sent, and one that is under way rejects when it ends. */
  until(signal: AbortSignal): Remote<Api>;
  /** Ends the worker, aborts its calls and frees its memory. The next call starts a new, empty one. */
  stop(): void;
}

/** In a box, because a promise would take the worker's proxy for another promise. */
type Started = { host: Host };

type Code = [{ default: new () => Worker }, WebAssembly.Module];

/** Only the digit lab's models are large enough for threads to pay. */
const THREADED_FOLDER = "digits";

async function loadThreadedCode(): Promise<Code | undefined> {
  // The single file can never be cross-origin isolated, so this keeps the code out of it.
  if (import.meta.env.MODE !== "production" || !(await hasThreads())) return undefined;
  return Promise.all([import("./threaded?worker&inline"), compiledThreadsWasm()]);
}

function loadCode(): Promise<Code> {
  return Promise.all([import("./main?worker&inline"), compiledWasm()]).catch(() => {
    throw new Error(kit.workerNotLoaded);
  });
}

/** Runs `code` in a worker that lasts until `life` aborts. If it cannot start, it is ended and gives nothing. */
async function run(
  [{ default: InlineWorker }, module]: Code,
  life: AbortSignal,
  crash: () => void,
): Promise<Started | undefined> {
  life.throwIfAborted();
  const worker = new InlineWorker();
  life.addEventListener("abort", () => worker.terminate());
  for (const name of ["error", "messageerror"]) {
    worker.addEventListener(name, (event) => {
      event.preventDefault();
      crash();
    });
  }
  const host = wrap(worker) as unknown as Host;
  try {
    await host.start(module);
    return { host };
  } catch {
    worker.terminate();
    return undefined;
  }
}

/** Starts a worker with threads where that works, and a plain one everywhere else. */
async function startHost(folder: string, life: AbortSignal, crash: () => void): Promise<Started> {
  const threaded = folder === THREADED_FOLDER && (await loadThreadedCode().catch(() => undefined));
  const started = (threaded && (await run(threaded, life, crash))) || (await run(await loadCode(), life, crash));
  if (started) return started;
  crash();
  throw new WorkerCrashed();
}

/**
 * A worker that serves the `api` exported by `www/<folder>/worker.ts`. It starts at the first call. If it dies, the
 * calls that were waiting reject with `WorkerCrashed`, `onCrash` runs, and the next call starts a new, empty one.
 */
export function spawn<Api>(folder: string, onCrash?: () => void): WorkerHandle<Api> {
  let live: { life: AbortController; ready: Promise<Started> } | undefined;

  function end(reason?: WorkerCrashed): void {
    live?.life.abort(reason);
    live = undefined;
  }

  function crash(life: AbortController): void {
    if (life.signal.aborted) return;
    end(new WorkerCrashed());
    onCrash?.();
  }

  function start(): NonNullable<typeof live> {
    const life = new AbortController();
    return { life, ready: startHost(folder, life.signal, () => crash(life)) };
  }

  async function call(name: string, parameters: unknown[], signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const { life, ready } = (live ??= start());
    const answer = ready
      .then(({ host }) => host.apis[folder]?.[name]?.(...parameters))
      .catch((error: Error) => {
        // After a trap the wasm instance cannot be trusted, and only a new one gets back memory that has run out.
        if (error.name === "RuntimeError" || error.message.startsWith("Out of memory")) crash(life);
        throw error;
      });
    return abortable(answer, life.signal).finally(() => signal?.throwIfAborted());
  }

  function remote(signal?: AbortSignal): Remote<Api> {
    const method = (name: string): Methods[string] => {
      return (...parameters) => call(name, parameters, signal);
    };
    return new Proxy({}, { get: (_, name: string) => (name === "then" ? undefined : method(name)) }) as Remote<Api>;
  }

  return { api: remote(), until: remote, stop: () => end() };
}
