// npm run dev: serves the page from its source, and reloads it as that changes. Arguments go to Vite.
import { buildLibrary } from "./lib/library.js";
import { main } from "./lib/process.js";
import { setUp } from "./lib/setup.js";

await main(async () => {
  await setUp();
  await buildLibrary({ quick: true });
  await import(new URL("../node_modules/vite/bin/vite.js", import.meta.url).href);
});
