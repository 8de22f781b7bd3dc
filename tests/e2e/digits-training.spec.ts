import { expect } from "@playwright/test";
import { answering, choose, chooseModel, models, openLab, press, progress, saved, showTab } from "./digits-lab";
import { SMALL, stored, test, testError, train, trainUntilFirstEpoch } from "./digits-lab";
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
  await expect(page.locator(".digits-setup").getByRole("group").first().getByRole("radio")).toHaveCount(4);
  expect(requests.filter((url) => url.includes("ubyte"))).toEqual([]);

  await train(page);
  await expect(progress(page)).toContainText("240,000 images");
  await expect(page.locator(".digits-error")).toContainText("10,000 unseen");
  expect(await testError(page)).toBeLessThanOrEqual(2);
  await expect(page.getByText("The paper, 125 neurons with jitter: 2.2%")).toBeInViewport();
  await expect(answering(page)).toContainText("My model 1");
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
  await trainUntilFirstEpoch(page, "Pause");
  await expect(page.locator(".digits-error")).toContainText(/\d%error on 10,000/);
  await expect(progress(page)).toContainText("Paused");
  const paused = await testError(page);

  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Neurons", { exact: true }).selectOption("64");
  await expect(page.locator(".digits-error .stat-value")).toHaveText("–");
  await page.getByLabel("Neurons", { exact: true }).selectOption("32");
  await expect(page).toHaveURL(/outputs=32/);
  await stored(page);
  await page.reload();
  await expect(progress(page)).toContainText("Paused");
  expect(await testError(page)).toBe(paused);
  await expect(answering(page)).toContainText("My model 1");
  await train(page);
  const broken = await weights();

  await press(page, "Reset");
  await train(page);
  expect(broken.equals(await weights())).toBe(true);
});

test("every model that is trained or opened is kept, and says what it is", async ({ page }) => {
  await openLab(page, SMALL);
  await train(page);
  const first = await testError(page);
  await train(page);
  await choose(page, "Other learners");
  await train(page);
  await expect(page.locator(".legend").first()).toHaveText(/My model 2.*My model 3/);
  await showTab(page, "Files");
  const file = await saved(page, "Save the model");
  expect(file.name).toBe("My_model_3.safetensors");
  for (const name of ["one", "two"]) {
    await page.locator("#model-file").setInputFiles({ ...file, name });
    await expect(answering(page)).toContainText(name);
  }
  await page.reload();
  await expect(models(page)).toHaveText([/ready-made/, /^two/, /^one/, /3 \(perceptron/, /model 2/, /model 1/]);
  await chooseModel(page, "My model 1");
  await showTab(page, "Mistakes");
  await expect(page.getByText(`My model 1 misreads ${Math.round(100 * first)} `)).toBeVisible();
});

test("a paused run is offered in a new tab, and outlasts that tab's own run", async ({ page, context }) => {
  await openLab(page, "outputs=32&epochs=12");
  await trainUntilFirstEpoch(page, "Pause");
  await expect(models(page).nth(1)).toContainText("part-trained");
  const other = await context.newPage();
  await openLab(other, SMALL);
  await expect(other.locator(".digits-unfinished")).toContainText("My model 1");
  await train(other);
  await press(other, "Continue");
  await expect(progress(other)).toContainText("720,000 images", { timeout: 100_000 });
  await expect(models(page)).toHaveText([/ready-made/, /^My model 1 .*12 epochs.*test error/, /^My model 2/]);
  // The first tab no longer has a paused run to go on with.
  await expect(progress(page)).not.toContainText("Paused");
});

test("a reset keeps the model, its undo brings back that very run, and a new run ends the offer", async ({ page }) => {
  await openLab(page, SMALL);
  await train(page);
  await visit(page, "#/digits?outputs=32&epochs=500");
  await trainUntilFirstEpoch(page, "Reset");
  await expect(models(page)).toHaveText([/ready-made/, /^My model 2 \(part-trained/, /^My model 1/]);
  await expect(page.locator(".digits-error .stat-value")).toHaveText("–");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(progress(page)).toContainText(/Paused in epoch \d+ of 500/);

  await press(page, "Reset");
  await expect(page.locator(".notice")).toBeVisible();
  await press(page, "Train");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("no size is offered that cannot run", async ({ page }) => {
  await openLab(page, "preset=deep&outputs=4000");
  await expect(page.locator(".notice")).toContainText("too large to train");
  await expect(page.locator(".digits-setup")).toContainText("3 layers of 500");
  await expect(page.getByLabel("Neurons", { exact: true }).locator("option").last()).toHaveText("2,000");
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
      () => any("[role=tab], .digits-setup input")?.click(),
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

test("edges lower the error, show their maps, and are explained and simulated as edges", async ({ page }) => {
  await openLab(page);
  await choose(page, "Edges");
  await expect(page).toHaveURL(/preset=sprint/);
  await expectPadToRead(page);
  await expect(page.locator(".digits-edge canvas")).toHaveCount(8);
  await train(page);
  expect(await testError(page)).toBeLessThan(1.2);
  await expect(models(page).nth(1)).toContainText("hand-designed edges");
  await showTab(page, "Why?");
  await expect(page.getByText(/^7 beats \d by/)).toBeVisible();
  await expect(page.getByText("Your edges", { exact: true })).toBeVisible();
  await showTab(page, "Analogue");
  await expect(page.getByText("found exactly, before the chip")).toBeVisible();
  await expect(page.locator(".stat", { hasText: "exact weights" })).toContainText(/9[89]\.\d%/);

  await showTab(page, "Train");
  await choose(page, "Other learners");
  await expect(page.locator(".digits-setup")).toContainText("Perceptron, on hand-designed edges");
  await choose(page, "Pixels");
  await expect(page.locator(".digits-edge")).toHaveCount(0);
});

test("with hardly any 7s to learn from, most 7s are misread", async ({ page }) => {
  await openLab(page, "tab=experiment");
  await page.getByLabel("Leave a class short").selectOption("7");
  await expect(page.getByText(/With up to 1,000 examples.*test error 1\d\.\d%/)).toBeVisible({ timeout: 100_000 });
  await expect(page.getByRole("img", { name: /Test error on 7 went from .* to (9\d|100)%/ })).toBeVisible();
});

test("the experiment's switches change the models that learn MNIST", async ({ page }) => {
  async function error() {
    const last = page.getByText(/With up to 1,000 examples/);
    await expect(last).toBeVisible({ timeout: 100_000 });
    return Number(/test error ([\d.]+)%/.exec(await last.innerText())![1]);
  }
  await openLab(page, "tab=experiment");
  await page.getByLabel("Learner").selectOption("perceptron");
  const onPixels = await error();
  expect(onPixels).toBeGreaterThan(8);
  await page.getByLabel("Edges").check();
  const onEdges = await error();
  expect(onEdges).toBeLessThan(onPixels / 2);
  await page.getByLabel("Warps").check();
  expect(await error()).not.toBe(onEdges);
});
