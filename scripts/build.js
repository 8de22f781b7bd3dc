// npm run build: pkg/ and dist/.   --quick: one unpolished wasm build, no single file.   --library: pkg/ alone.
import { parseArgs } from "node:util";
import { buildLibrary } from "./lib/library.js";
import { main } from "./lib/process.js";
import { setUp } from "./lib/setup.js";
import { buildSite } from "./lib/site.js";

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" }, library: { type: "boolean" } } });
  await setUp();
  await buildLibrary(values);
  if (!values.library) await buildSite(values);
});
