import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { answering, collect, draw, drawings, romanFive, openLab, press, saved, showTab } from "./digits-lab";
import { progress, SMALL, test, toNumber, train } from "./digits-lab";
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

test("a shift breaks all three learners, and jitter mends them", async ({ page }) => {
  const errors = async (count: number) => {
    await expect(page.getByText("% wrong")).toHaveCount(count, { timeout: 100_000 });
    await settled(page);
    return (await page.getByText("% wrong").allInnerTexts()).map(toNumber);
  };
  await openLab(page, "tab=break");
  const plain = await errors(3);
  await page.getByLabel("Shift right").fill("2");
  await press(page, "Mend: retrain with jitter");
  const shifted = await errors(6);
  plain.forEach((error, learner) => expect(shifted[learner]).toBeGreaterThan(2 * error));
  plain.forEach((_, learner) => expect(shifted[3 + learner]).toBeLessThan(0.8 * shifted[learner]));

  // A small 7 in a corner is read only if it is fitted and centred.
  await page.getByLabel("Shift right").fill("0");
  await draw(page, [
    [0.05, 0.05],
    [0.25, 0.05],
    [0.13, 0.3],
  ]);
  const answer = page.locator(".digits-verdict strong").nth(1);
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
  const [before, after] = (await page.getByRole("row", { name: "MNIST" }).locator("td").allInnerTexts()).map(toNumber);
  expect(after).toBeGreaterThan(before - 0.5);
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
  await expect(page.getByText("<b>again</b>: nothing new")).toBeVisible();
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
