import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/browsers.js";

const port = process.env.PORT ?? "0";
// Playwright sets this from the server's first line, before the workers read this file.
const baseURL = process.env.SITE_URL;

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
  webServer: {
    command: `node scripts/serve.js --port ${port} --base /class/goodness/`,
    wait: { stdout: /Goodness is at (?<site_url>\S+)/ },
  },
});
