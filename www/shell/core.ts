import { compiledWasm } from "../platform/assets";

let started: Promise<unknown> | undefined;

/** Starts the whole library on the main thread. The lesson's first step does without it. */
export async function startCore(): Promise<void> {
  const [{ default: init }, module] = await Promise.all([import("goodness"), compiledWasm()]);
  await (started ??= init(module));
}
