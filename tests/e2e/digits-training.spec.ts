import { expect } from "@playwright/test";
import {
  answering,
  openLab,
  press,
  progress,
  saved,
  showTab,
  SMALL,
  stored,
  test,
  testError,
  train,
} from "./digits-lab";
import { expectPadToRead, visit } from "./platform";

test("the pad answers before MNIST loads; then the page trains on it and its own model reads the pad", async ({
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await openLab(page);
  await expectPadToRead(page);
  await expect(answering(page)).toContainText("ready-made");
  await expect(progress(page)).toContainText(/about \d+ s on this device/);
  await expect(page.getByRole("option", { name: /^The paper: .* about [\d.]+ (s|min|h)$/ })).toHaveCount(8);
  expect(requests.filter((url) => url.includes("ubyte"))).toEqual([]);

  await train(page);
  await expect(progress(page)).toContainText("240,000 images");
  await expect(page.locator(".digits-error")).toContainText("10,000 unseen");
  expect(await testError(page)).toBeLessThanOrEqual(2);
  await expect(page.getByText("The paper, 125 outputs with jitter: 2.2%")).toBeInViewport();
  await expect(answering(page)).toContainText("your own model");
  await expectPadToRead(page);
  for (const part of ["#pad", ".digits-error", ".transport"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

for (const [query, worst] of [
  ["preset=perceptron", 15],
  ["preset=mlp&epochs=1", 5],
  ["preset=deep&outputs=64&epochs=1", 10],
  ["preset=paper-125&epochs=1", 15],
] as const) {
  test(`${query} trains, and can be explained`, async ({ page }) => {
    await openLab(page, query);
    await train(page);
    expect(await testError(page)).toBeLessThan(worst);
    await expectPadToRead(page);
    await showTab(page, "Why?");
    await expect(page.getByText(/^7 beats \d by/)).toBeVisible();
  });
}

test("a run that is paused, set aside and reloaded ends with the same weights as an unbroken one", async ({ page }) => {
  const weights = async () => {
    await showTab(page, "Files");
    const { buffer } = await saved(page, "Save the model");
    await showTab(page, "Train");
    return buffer;
  };
  await openLab(page, "outputs=32&epochs=12");
  // The run takes about a second, so the page itself presses Pause, as soon as it reports an epoch.
  await progress(page).evaluate((bar) => {
    const watcher = new MutationObserver(() => {
      if (!bar.textContent!.includes("Epoch")) return;
      watcher.disconnect();
      document.querySelector<HTMLElement>(".transport .primary")!.click();
    });
    watcher.observe(bar, { characterData: true, subtree: true });
  });
  await press(page, "Train");
  await expect(page.locator(".digits-error")).toContainText(/\d%error on 10,000/);
  await expect(progress(page)).toContainText("Paused");
  const paused = await testError(page);

  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Outputs", { exact: true }).selectOption("64");
  await expect(page.locator(".digits-error .stat-value")).toHaveText("–");
  await page.getByLabel("Outputs", { exact: true }).selectOption("32");
  await expect(page).toHaveURL(/outputs=32/);
  await stored(page);
  await page.reload();
  await expect(progress(page)).toContainText("Paused");
  expect(await testError(page)).toBe(paused);
  await expect(answering(page)).toContainText("your own model");
  await train(page);
  const broken = await weights();

  await press(page, "Reset");
  await train(page);
  expect(broken.equals(await weights())).toBe(true);
});

test("a reset can be undone, and a new run keeps the last model", async ({ page }) => {
  await openLab(page, SMALL);
  await train(page);
  const first = await testError(page);
  await press(page, "Reset");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  expect(await testError(page)).toBe(first);

  await page.getByLabel("Set-up").selectOption("perceptron");
  await train(page);
  await expect(page.getByText("The run before")).toBeVisible();
  await page.getByLabel("Model", { exact: true }).selectOption("earlier");
  await showTab(page, "Mistakes");
  await expect(page.getByText(`(${first.toFixed(2)}%)`)).toBeVisible();
});

test("hundreds of quick changes leave no stale result", async ({ page }) => {
  await openLab(page, SMALL);
  await train(page);
  const expected = await testError(page);
  await page.evaluate(async () => {
    let seed = 1;
    const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
    const any = (selector: string) => {
      const all = document.querySelectorAll<HTMLElement>(`.digits :is(${selector})`);
      return all[random(all.length || 1)];
    };
    const choose = (menu?: HTMLElement) => {
      if (!(menu instanceof HTMLSelectElement)) return;
      menu.selectedIndex = random(Math.min(4, menu.length));
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    const visit = async (route: string) => {
      location.hash = route;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    };
    const actions = [
      () => choose(any("select")),
      () => any(".transport .primary")?.click(),
      () => any(".transport button, .reader-tools button")?.click(),
      () => any("[role=tab]")?.click(),
      () => random(8) === 0 && visit("#/points").then(() => visit("#/digits")),
    ];
    for (let change = 0; change < 300; change++) {
      await actions[random(actions.length)]();
      await new Promise((done) => setTimeout(done, random(40)));
    }
  });
  await visit(page, `#/digits?${SMALL}`);
  await press(page, "Reset");
  await train(page);
  expect(await testError(page)).toBe(expected);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
