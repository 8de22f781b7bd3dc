import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/browsers.js";

const port = process.env.PORT ?? "4173";
const base = "/class/goodness/";
const baseURL = `http://localhost:${port}${base}`;

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  projects: [
    { name: "unit", testDir: "tests/unit", testMatch: "*.test.ts" },
    {
      name: "e2e",
      testDir: "tests/e2e",
      testMatch: "*.spec.ts",
      use: {
        baseURL,
        viewport: { width: 1366, height: 768 },
        launchOptions: { executablePath: findChromium() },
        // A service worker would hide requests from `page.route`. The offline tests allow it.
        serviceWorkers: "block",
        screenshot: "only-on-failure",
      },
    },
  ],
  webServer: { command: `node scripts/serve.js --port ${port} --base ${base}`, wait: { stdout: /Goodness is at/ } },
});
