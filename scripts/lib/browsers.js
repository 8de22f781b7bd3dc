import { existsSync } from "node:fs";
import { which } from "./process.js";

/** The page is built and linted for these. index.html tests for them at start-up, and names them. */
export const OLDEST_BROWSERS = { chrome: "111", edge: "111", firefox: "121", safari: "16.4" };

/** The path of the system's Chromium or Chrome; the environment variable CHROMIUM overrides it. */
export function findChromium() {
  return (
    process.env.CHROMIUM ??
    which("chromium", "chromium-browser", "google-chrome", "chrome") ??
    [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ].find(existsSync)
  );
}
