// npm run bench: builds, then measures Goodness beside its peers. `npm run bench -- paper mlp` runs those alone.
import { buildLibrary } from "../scripts/lib/library.js";
import { main, runStages } from "../scripts/lib/process.js";
import { setUp } from "../scripts/lib/setup.js";
import { buildSite } from "../scripts/lib/site.js";
import { resultsFolder } from "./lib/report.js";

await main(async () => {
  await setUp();
  await buildLibrary();
  await buildSite();
  // Imported late, since set-up may only just have installed Playwright.
  const { reportMachine, SECTIONS, USUAL } = await import("./sections/index.js");
  await reportMachine();
  await runStages(SECTIONS, USUAL);
  console.error(`The results are in ${resultsFolder}, as Markdown and as JSON.`);
});
