// npm start: sets up, builds and serves.
import { buildLibrary } from "./lib/library.js";
import { main } from "./lib/process.js";
import { serve, serverOptions } from "./lib/server.js";
import { setUp } from "./lib/setup.js";
import { buildSite } from "./lib/site.js";

await main(async () => {
  const options = serverOptions();
  await setUp();
  await buildLibrary();
  await buildSite();
  await serve(options);
});
