// npm run build: pkg/ and dist/.   --library: pkg/ alone.
// --quick: one unpolished wasm build, and no single file.   --quick --threads: the build with threads too.
import { parseArgs } from "node:util";
import { buildLibrary } from "./lib/library.js";
import { main } from "./lib/process.js";
import { setUp } from "./lib/setup.js";
import { buildSite } from "./lib/site.js";

await main(async () => {
  const flag = /** @type {const} */ ({ type: "boolean" });
  const { values } = parseArgs({ options: { quick: flag, threads: flag, library: flag } });
  await setUp();
  await buildLibrary(values);
  if (!values.library) await buildSite(values);
});
