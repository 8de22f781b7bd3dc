import init from "goodness";
import { compiledWasm } from "../platform/assets";

let started: Promise<unknown> | undefined;

/** Starts the whole library on the main thread. The lesson's first step does without it. */
export async function startCore(): Promise<void> {
  const module = await compiledWasm();
  await (started ??= init(module));
}
