// The main journey in the system's own Chromium, Firefox and WebKit. It speaks WebDriver, because Playwright drives
// only its own builds of the last two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findChromium } from "../../scripts/lib/browsers.js";
import { which } from "../../scripts/lib/process.js";
import { SEVEN, SINGLE_FILE, UNDER_3_PERCENT } from "./platform";

const firefox = which("firefox-esr", "firefox");
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

const BROWSERS = {
  Chromium: {
    needs: ["chromedriver"],
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": { binary: findChromium(), args: ["--headless", ...quiet, ...sandbox] },
    },
  },
  Firefox: {
    needs: ["geckodriver", firefox?.includes("-esr") ? "firefox-esr" : "firefox"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: firefox, args: ["--headless"] } },
  },
  WebKit: { needs: ["WebKitWebDriver", "Xvfb"], capabilities: { browserName: "MiniBrowser" } },
};

/** WebKit has no headless mode, so it gets a screen in memory. */
async function virtualScreen() {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(xvfb.stdout, "data");
  return { display: `:${String(number).trim()}`, close: () => xvfb.kill() };
}

async function withBrowser({ needs, capabilities }, work: (driver: WebDriver) => Promise<void>) {
  const screen = needs.includes("Xvfb") ? await virtualScreen() : undefined;
  const port = await findFreePort();
  // The virtual screen has no GPU, and WebKit's painting threads crash in Mesa's imitation of one.
  const env = { ...process.env, ...(screen && { DISPLAY: screen.display, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" }) };
  const service = new DriverService(which(needs[0]), { loopback: true, port, args: [`--port=${port}`], env });
  let driver: WebDriver | undefined;
  try {
    driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    await driver.manage().window().setRect({ width: 1366, height: 900 });
    await work(driver);
  } finally {
    await driver?.quit();
    await service.kill();
    screen?.close();
  }
}

async function journey(driver: WebDriver, site: string) {
  const find = (locator: By) => driver.wait(until.elementLocated(locator), 60_000);
  const textOf = (css: string) =>
    driver.executeScript<string>(`return document.querySelector("${css}")?.innerText ?? ""`);
  const press = async (name: string) =>
    (await find(By.xpath(`//main//button[not(@role)][normalize-space()="${name}"]`))).click();

  async function open(route: string) {
    await (await find(By.css(`header a[href="#/${route}"]`))).click();
    // Until then the route before is still shown, with a Train button of its own.
    await find(By.css(`header a[href="#/${route}"][aria-current=page]`));
  }

  async function drawSeven() {
    const pad = await find(By.id("pad"));
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", pad);
    const { width, height } = await pad.getRect();
    const actions = driver.actions();
    for (const [index, [x, y]] of SEVEN.entries()) {
      actions.move({ origin: pad, x: Math.round((x - 0.5) * width), y: Math.round((y - 0.5) * height) });
      if (index === 0) actions.press();
    }
    await actions.release().perform();
    await expect.poll(() => textOf("#prediction")).toBe("7");
  }

  await test.step("the lesson reads a drawn digit", async () => {
    await driver.get(site);
    await drawSeven();
  });
  await test.step("the points lab learns the spiral", async () => {
    await open("points");
    await press("Train");
    await expect.poll(() => textOf(".points-verdict"), { timeout: 120_000 }).toMatch(/Finished: (9\d|100)\./);
  });
  await test.step("the digit lab trains on MNIST, and that model reads a digit", async () => {
    await open("digits");
    await press("Train");
    await expect.poll(() => textOf(".digits-bar"), { timeout: 120_000 }).toContain("Finished");
    await expect.poll(() => textOf(".digits-error .stat-value")).toMatch(UNDER_3_PERCENT);
    await press("Clear");
    await expect.poll(() => textOf("#prediction")).toBe("");
    await drawSeven();
  });
  expect(await driver.findElements(By.css(".notice.error"))).toEqual([]);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  for (const place of ["a sub-path", "file://"]) {
    test(`the main journey works in ${name} from ${place}`, async ({ baseURL }) => {
      const missing = browser.needs.filter((program) => !which(program));
      const advice = `Install ${missing.join(" and ")} to test in ${name}.`;
      if (missing.length > 0) console.warn(advice);
      test.skip(missing.length > 0 && !process.env.CI, advice);
      test.slow();
      await withBrowser(browser, (driver) => journey(driver, place === "file://" ? SINGLE_FILE : baseURL!));
    });
  }
}
