import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { answering, collect, draw, drawings, romanFive, openLab, press, saved, showTab } from "./digits-lab";
import { choose, chooseModel, models, progress, SMALL, test, toNumber, train } from "./digits-lab";
import { expectPadToRead } from "./platform";

const settled = (page: Page) => expect(page.locator(".digits [aria-busy=true]")).toHaveCount(0, { timeout: 100_000 });

test("a cell of the confusion matrix opens its images, and the pad misreads one in the same way", async ({ page }) => {
  await openLab(page, "tab=mistakes");
  const sentence = await page.getByText(/misreads \d+/).innerText();
  const cells = page.locator(".digits-confusion button:visible");
  const counts = (await cells.allInnerTexts()).map(Number);
  expect(sentence).toContain(`misreads ${counts.reduce((sum, count) => sum + count)} `);

  const most = Math.max(...counts);
  await cells.nth(counts.indexOf(most)).click();
  const images = page.getByRole("button", { name: /^Send to the pad/ });
  await expect(images).toHaveCount(most);
  await images.first().click();
  await expect(page.locator("#prediction")).toHaveText((await images.first().getAttribute("aria-label"))!.slice(-1));
});

test("an empty cell does not go on filtering the mistakes", async ({ page }) => {
  await openLab(page, "preset=perceptron&epochs=1");
  await train(page);
  await showTab(page, "Mistakes");
  await chooseModel(page, "the ready-made");
  await expect(page.getByText(/ready-made model misreads/)).toBeVisible();
  const empty = await page.locator(".digits-confusion button").evaluateAll((all) => all.map((cell) => cell.innerHTML));
  await chooseModel(page, "My model 1");
  await expect(page.getByText(/My model 1 misreads/)).toBeVisible();
  const counts = await page.locator(".digits-confusion button").allTextContents();
  const cell = counts.findIndex((count, at) => count !== "0" && empty[at] === "0");
  await page.locator(".digits-confusion button").nth(cell).click();
  await expect(page.getByText("All mistakes")).toBeHidden();
  await chooseModel(page, "the ready-made");
  await expect(page.getByText(/ready-made model misreads/)).toBeVisible();
  await expect(page.getByText("All mistakes")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Send to the pad/ }).first()).toBeVisible();
});

test("Break it tests the chosen model, and its fixed copy can be chosen", async ({ page }) => {
  const errors = async (model: string) => {
    const cells = page.getByRole("row", { name: model }).locator("td span");
    await expect(cells).toHaveText([/%/, /%/], { timeout: 100_000 });
    await settled(page);
    return (await cells.allInnerTexts()).map(toNumber);
  };
  await openLab(page, SMALL);
  await train(page);
  await showTab(page, "Break it");
  await page.getByLabel("Thicken").fill("2");
  await page.getByLabel("Noise").fill("0.3");
  const [plain, broken] = await errors("My model 1");
  expect(broken).toBeGreaterThan(2 * plain);
  await press(page, "Fix it");
  expect((await errors("My fixed model"))[1]).toBeLessThan(0.6 * broken);
  await expect(answering(page)).toContainText("My fixed model");
  await expect(models(page).nth(1)).toContainText("from My model 1, fixed for 2 px thicker, 30% noise");
  await press(page, "Add other learners");
  expect((await errors("Perceptron"))[0]).toBeGreaterThan((await errors("MLP"))[0]);

  // A small 7 in a corner is read only if it is fitted and centred.
  for (const name of ["Thicken", "Noise"]) await page.getByLabel(name).fill("0");
  await draw(page, [
    [0.05, 0.05],
    [0.25, 0.05],
    [0.13, 0.3],
  ]);
  const answer = page.getByRole("row", { name: "MLP" }).locator("strong");
  await expect(answer).toHaveText("7");
  await page.getByLabel("Fit and centre").uncheck();
  await expect(answer).not.toHaveText("7");
});

test("fine-tuning teaches a Roman five, and keeps MNIST", async ({ page }) => {
  await openLab(page);
  await train(page);
  await showTab(page, "Teach it");
  for (let variant = 0; variant < 4; variant++) await collect(page, variant);
  await draw(page, romanFive(1.5));
  await expect(page.locator("#prediction")).toHaveText(/[^5]/);
  await press(page, "Fine-tune");
  await expect(answering(page)).toContainText("fine-tuned");
  await expect(page.locator("#prediction")).toHaveText("5");
  await expect(page.getByRole("row", { name: "kept back" })).toHaveText(/\(1\)0.0%100.0%/);
  const [before, after] = (await page.getByRole("row", { name: "MNIST test" }).locator("td").allInnerTexts()).map(
    toNumber,
  );
  expect(after).toBeGreaterThan(before - 0.5);

  // The table is of this model alone, and fine-tuning it again starts from its own base, whatever was trained since.
  await showTab(page, "Train");
  await choose(page, "Other learners");
  await train(page);
  await showTab(page, "Teach it");
  await expect(page.locator(".digits-marks")).toBeHidden();
  await chooseModel(page, "My fine-tuned model");
  await press(page, "Fine-tune");
  await expect(page.locator(".digits-marks")).toContainText(
    "Before is My model 1, and after is My fine-tuned model (2)",
  );
  await expect(page.getByRole("row", { name: "MNIST test" })).toContainText(`${before.toFixed(2)}%`);
  await expect(models(page)).toHaveCount(5);
});

test("drawings can be deleted and restored, saved, and merged without repeats", async ({ page }) => {
  await openLab(page, "tab=teach");
  for (const variant of [0, 1]) await collect(page, variant);
  const file = await saved(page, "Save drawings");
  await drawings(page).first().getByRole("button").click();
  await expect(drawings(page)).toHaveCount(1);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(drawings(page)).toHaveCount(2);

  await press(page, "Delete all");
  await collect(page, 0);
  await page.locator("#drawings-file").setInputFiles([file, { ...file, name: "<b>again</b>" }]);
  await expect(page.getByText("Merged 2 files: added 1 drawing.")).toBeVisible();
  await expect(drawings(page)).toHaveCount(2);
  await collect(page, 0, 7);
  await expect(drawings(page)).toHaveText(["7", "5"]);
});

test("a worse simulated chip reads worse", async ({ page }) => {
  const accuracies = async () => {
    await expect(page.locator(".stat-value").first()).toHaveText(/%/);
    await settled(page);
    return (await page.locator(".stat-value").allInnerTexts()).map(toNumber);
  };
  await openLab(page, "tab=analogue&levels=64&cellNoise=0&stuck=0");
  const [good, exact] = await accuracies();
  expect(good).toBeGreaterThan(exact - 0.5);
  await page.getByLabel("Stuck cells", { exact: true }).press("End");
  expect((await accuracies())[0]).toBeLessThan(good - 10);
});

test("a saved model opens under any name, which stays text in the page and the exports", async ({ page }) => {
  await openLab(page, "tab=files");
  expect((await saved(page, "NumPy script")).name).toBe("digits.py");
  const name = '<i>"x"*.safetensors';
  await page.locator("#model-file").setInputFiles({ ...(await saved(page, "Save the model")), name });
  await expect(answering(page)).toContainText(name);
  await expectPadToRead(page);
  for (const format of ["NumPy script", "C header"]) {
    expect((await saved(page, format)).buffer.toString()).toContain(String.raw`"\074i\076\042x\042\052.safetensors"`);
  }
});

test("the page says which boards the C header fits, and trains a model for the Uno", async ({ page }) => {
  await openLab(page, "tab=files");
  const uno = page.getByRole("listitem").filter({ hasText: "Arduino Uno R3" });
  await expect(uno).toContainText("too large");
  await page.getByRole("button", { name: "Train a model for the Uno R3" }).click();
  await expect(progress(page)).toContainText("Finished", { timeout: 100_000 });
  await showTab(page, "Files");
  await expect(uno).toContainText("fits");
  await expect(page.getByText("about 31 KB of flash memory")).toBeVisible();
  expect((await saved(page, "C header")).buffer.toString()).toContain("It fits: Arduino Uno R3");
});

for (const [width, colorScheme] of [
  [390, "dark"],
  [1366, "light"],
] as const) {
  test(`every panel is accessible and fits at ${width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 768 });
    await page.emulateMedia({ colorScheme });
    await openLab(page, `${SMALL}&tab=teach`);
    await collect(page, 0);
    await expectPadToRead(page);
    await showTab(page, "Train");
    await train(page);
    await showTab(page, "Files");
    const name = "long".repeat(40);
    await page.locator("#model-file").setInputFiles({ ...(await saved(page, "Save the model")), name });
    await expect(answering(page)).toContainText(name);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await settled(page);
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
        .analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect
        .soft(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth))
        .toBeLessThanOrEqual(0);
    }
  });
}
