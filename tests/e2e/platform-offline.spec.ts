import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import path from "node:path";
import { expect, test, type Page } from "@playwright/test";
import { listen } from "../../scripts/lib/server.js";
import { buildServiceWorker } from "../../scripts/lib/site.js";
import { expectMnistToTrain, expectPadToRead } from "./platform";

test.use({ serviceWorkers: "allow" });

// Each test has a copy of the site on a server of its own, to update or to switch off.
let folder: string, server: Server, url: string, requests: string[];

test.beforeEach(async () => {
  folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true, filter: (file) => !file.endsWith("goodness.html") });
  ({ server, url } = await listen({ port: 0, base: "/class/goodness/", folder }));
  requests = [];
  server.prependListener("request", (request) => requests.push(request.url!));
});

function switchOff() {
  server.close();
  server.closeAllConnections();
}

test.afterEach(switchOff);

async function firstVisit(page: Page) {
  await page.goto(`${url}#/digits`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Replaces the site as a deployment does: every script has a new name, and the old ones are gone. */
async function deployUpdate() {
  const scripts = readdirSync(path.join(folder, "assets")).filter((name) => name.endsWith(".js"));
  const next = (text: string) =>
    scripts.reduce((all, name) => all.replaceAll(name, name.replace(/js$/, "next.js")), text);
  for (const name of ["index.html", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(path.join(folder, name), "utf8");
    rmSync(path.join(folder, name));
    writeFileSync(path.join(folder, next(name)), next(text));
  }
  await buildServiceWorker(folder);
}

/** Looks for an update, as the browser does at each visit, and tells how its installation ended. */
const fetchUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? "redundant";
  });

const updatedScript = (page: Page) => page.locator("script[src$='.next.js']");

test("after one visit the site works with no network, MNIST too once it has been used", async ({ page }) => {
  await firstVisit(page);
  expect(requests.filter((request) => request.endsWith(".bin"))).toEqual([]);
  await expectMnistToTrain(page);
  expect(new Set(requests.filter((request) => /\/(relaxed|simd)-/.test(request))).size).toBe(1);

  switchOff();
  await page.goto(`${url}?from=a-learning-platform#/digits`);
  await expectPadToRead(page);
  await expectMnistToTrain(page);
});

test("a model that fails to arrive at first does not turn offline use off", async ({ page }) => {
  const name = readdirSync(path.join(folder, "assets")).find((name) => name.endsWith(".safetensors"))!;
  const model = path.join(folder, "assets", name);
  const whole = readFileSync(model);
  writeFileSync(model, Buffer.alloc(whole.length));
  await page.route("**/*.safetensors", (route) => route.abort(), { times: 1 });
  await page.goto(`${url}#/digits`);
  // The service worker's first try fails too, on the damaged file.
  await expect.poll(() => requests.some((request) => request.endsWith(name))).toBe(true);
  writeFileSync(model, whole);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  switchOff();
  await page.reload();
  await expectPadToRead(page);
});

test("an update waits while another tab uses the old version, then takes over whole", async ({ page, context }) => {
  await firstVisit(page);
  const other = await context.newPage();
  await other.goto(`${url}#/points`);
  await deployUpdate();
  expect(await fetchUpdate(page)).toBe("installed");
  switchOff();

  await page.reload();
  await expectPadToRead(page);
  await expect(updatedScript(page)).toHaveCount(0);

  await other.close();
  // A closed tab takes a moment to leave the browser's list.
  const countTabs = "clients.matchAll({ includeUncontrolled: true }).then((tabs) => tabs.length)";
  await expect.poll(() => context.serviceWorkers().at(-1)!.evaluate(countTabs)).toBe(1);
  await page.reload({ waitUntil: "commit" });
  await expect(updatedScript(page)).toHaveCount(1);
  await expectPadToRead(page);
});

test("an update that is only half uploaded is refused", async ({ page }) => {
  await firstVisit(page);
  const oldIndex = readFileSync(path.join(folder, "index.html"));
  await deployUpdate();
  writeFileSync(path.join(folder, "index.html"), oldIndex);
  expect(await fetchUpdate(page)).toBe("redundant");

  await page.reload();
  await expectPadToRead(page);
  await expect(updatedScript(page)).toHaveCount(0);
});

test("only the language in use is stored, and it works offline, also after an update", async ({ page }) => {
  const train = page.getByRole("button", { name: "Entrenar", exact: true });
  await page.goto(`${url}?lang=es#/digits`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await deployUpdate();
  expect(await fetchUpdate(page)).toBe("installed");
  expect(requests.filter((request) => /language-(de|zh)/.test(request))).toEqual([]);

  switchOff();
  await page.reload({ waitUntil: "commit" });
  await expect(updatedScript(page)).toHaveCount(1);
  await expect(train).toBeVisible();
});
