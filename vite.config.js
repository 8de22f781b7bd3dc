import { defaultClientConditions, defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./scripts/lib/browsers.js";
import { languages } from "./scripts/lib/languages/plugin.js";
import { lessons } from "./scripts/lib/lessons.js";

/** Gives the worker www/worker/threaded.ts the library's build with threads. @returns {import("vite").Plugin} */
function threadedLibrary() {
  let isThreaded = false;
  return {
    name: "threaded-library",
    enforce: "pre",
    options: ({ input }) => void (isThreaded = String(input).endsWith("/threaded.ts")),
    resolveId(id) {
      return isThreaded && id === "goodness" ? this.resolve("/pkg/threads/core.js") : null;
    },
  };
}

export default defineConfig({
  plugins: [lessons, languages()],
  base: "./",
  appType: "mpa",
  // The page hands its compiled module to each worker, so its "goodness" is the library without the loader.
  resolve: { conditions: ["goodness-core", ...defaultClientConditions] },
  // From file://, Chromium runs classic workers only.
  worker: { format: "iife", plugins: () => [threadedLibrary()] },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Or the first load would hold every chart, since www/ui/index.ts names them all.
      treeshake: { moduleSideEffects: (id) => !id.includes("/www/ui/") },
    },
    license: { fileName: "licences.md" },
  },
  optimizeDeps: { entries: ["index.html", "www/**/worker.ts"] },
  server: { watch: { ignored: ["**/target/**", "**/dist/**", "**/test-results/**"] } },
});
