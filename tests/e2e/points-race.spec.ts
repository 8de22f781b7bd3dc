import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { withoutRelaxedSimd } from "./platform";
import { choose, openLab, press, showTab, stat, stats, test, train, verdict } from "./points-lab";

test("the default spiral is learnt, all on one screen", async ({ page }) => {
  await openLab(page);
  const picture = () => page.locator(".points-map canvas").first().screenshot();
  const before = await picture();
  await train(page);
  expect((await stats(page, "Test accuracy"))[0]).toBeGreaterThan(98.5);
  await expect(stat(page, "Parameters")).toHaveText("128");
  expect((await picture()).equals(before)).toBe(false);
  for (const part of [".points-picker", ".transport", ".points-map", ".points-result", ".points-toolbar"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("four learners race on one split, and again over ten seeds", async ({ page }) => {
  await openLab(page, "data=xor&speed=full&steps=1000&learners=forward-forward,deep,mlp,perceptron");
  await train(page);
  const accuracies = await stats(page, "Test accuracy");
  expect(accuracies.slice(0, 3)).toEqual([100, 100, 100]);
  expect(accuracies[3]).toBeLessThan(85);
  expect(await stats(page, "Parameters")).toEqual([32 * 4, 32 * 4 + 32 * 33, 32 * 3 + 2 * 33, 3]);
  await expect(stat(page, "Training time")).toHaveText(Array(4).fill(/\d m?s/));

  await press(page, "Ten seeds");
  await expect(page.getByText("40 of 40 runs")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("row", { name: /^Backpropagation/ }).getByRole("cell")).toHaveText(
    Array(3).fill("100.0%"),
  );
  await choose(page, "Moons");
  await expect(page.getByText("0 of 40 runs", { exact: true })).toBeVisible();
});

const EXAMPLES = {
  "XOR with 2 outputs": "Finished: 100.0%",
  "XOR with 4 outputs": "Finished: 100.0%",
  "A perceptron finds a line": "Settled",
  "A perceptron fails at XOR": "entered a cycle",
  "An extra input rescues it": "Settled",
  "XOR with no activation": "A linear activation cannot",
  "The paper's loss on a spiral": "bowl-shaped",
  "Learning the noise by heart": "Overfitted",
  "Five classes": "Finished",
};

for (const build of ["fastest", "plain"]) {
  test(`every example ends as its name promises, on the ${build} build`, async ({ page }) => {
    if (build === "plain") await withoutRelaxedSimd(page);
    await openLab(page, "speed=full");
    for (const [label, outcome] of Object.entries(EXAMPLES)) {
      await page.getByLabel("Examples").selectOption({ label });
      await train(page);
      await expect(verdict(page), label).toContainText(outcome);
    }
  });
}

test("a diverging run stops, says why, and shows no NaN", async ({ page }) => {
  await openLab(page, "optimiser=sgd&rate=100");
  await train(page);
  await expect(verdict(page)).toContainText("blew up");
  for (const name of ["Microscope", "Goodness", "Outputs", "Curves"]) {
    await showTab(page, name);
    if (name === "Microscope") await expect(page.getByText("wins", { exact: true })).toBeVisible();
    expect(await page.locator("main").innerHTML()).not.toMatch(/NaN|Infinity/);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("training pauses, rewinds and resets to the same starting weights", async ({ page }) => {
  await openLab(page, "speed=slow");
  await showTab(page, "Microscope");
  const weight = page.getByLabel("Weight of x₁ in y₁", { exact: true });
  await expect(weight).toHaveValue(/\d/);
  const first = await weight.inputValue();
  await press(page, "Train");
  await expect(weight).not.toHaveValue(first);
  await press(page, "Pause");
  await expect(verdict(page)).toHaveText("Paused.");
  await choose(page, "Full");
  await train(page);

  await page.getByLabel("Rewind").press("Home");
  await expect(weight).toHaveValue(first);
  await page.getByLabel("Rewind").press("End");
  await expect(stat(page, "Steps")).toHaveText("4,000");
  await press(page, "Reset");
  await expect(stat(page, "Steps")).toHaveText("0");
  await expect(weight).toHaveValue(first);
});

test("the associator recalls a target from a spoilt input", async ({ page }) => {
  await openLab(page);
  for (const [layout, cells] of [["5 × 5 → 5 × 5", 25] as const, ["8 → 8", 8] as const]) {
    await choose(page, layout);
    await press(page, "Learn the pairs");
    await press(page, "Flip a cell at random");
    await expect(page.locator("#recall-outcome")).toHaveText(
      `1 of ${cells} inputs flipped. Target 1 comes back whole.`,
    );
  }
  await page.getByRole("group", { name: "Target 1" }).getByRole("button").first().click();
  await expect(page.locator("#recall-outcome")).toContainText("Not taught yet");
});

for (const [width, height, colorScheme, learners] of [
  [390, 844, "light", "forward-forward"],
  [820, 1180, "light", "deep,mlp"],
  [1366, 768, "dark", "perceptron"],
] as const) {
  test(`every tab fits ${width} px and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await openLab(page, `learners=${learners}&classes=3&outputs=4`);
    await page.getByText("More", { exact: true }).click();
    await choose(page, "Add");
    await press(page, "Next mistake");
    for (const [index, tab] of (await page.getByRole("tab").all()).entries()) {
      await tab.click();
      const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
      const { violations } = await axe.include(index === 0 ? "main" : ".points-inspector").analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}
