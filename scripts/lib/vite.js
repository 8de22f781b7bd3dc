import { root } from "./process.js";

/** Imports Vite late, since set-up may only just have installed it. @param {import("vite").InlineConfig} config */
export async function vite(config) {
  const { build } = await import("vite");
  await build({ root, logLevel: "warn", ...config });
}
