import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { withoutRelaxedSimd } from "./platform";
import {
  choose,
  download,
  isReady,
  openLab,
  openMore,
  press,
  showTab,
  stat,
  stats,
  test,
  train,
  verdict,
} from "./points-lab";

test("the default spiral is learnt, all on one screen", async ({ page }) => {
  await openLab(page);
  const pictures = () => Promise.all([".points-map", ".points-picture"].map((part) => page.locator(part).screenshot()));
  const before = await pictures();
  await train(page);
  expect((await stats(page, "Test accuracy"))[0]).toBeGreaterThan(98.5);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "good");
  (await pictures()).forEach((picture, index) => expect(picture.equals(before[index])).toBe(false));
  for (const part of [".points-setup > details", ".points-run", ".points-picture", ".points-result"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("on a phone, Train, the rate, the map and the loss fit one screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await openLab(page);
  await page.locator(".points-run").evaluate((bar) => bar.scrollIntoView());
  for (const part of [".points-run", ".points-map", ".points-result .chart"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("four learners race on one split, and again over ten seeds", async ({ page }) => {
  await openLab(page, "data=xor&speed=full&steps=300&learners=forward-forward,deep,mlp,perceptron&view=test");
  await train(page);
  const accuracies = await stats(page, "Test accuracy");
  expect(accuracies.slice(0, 3)).toEqual([100, 100, 100]);
  expect(accuracies[3]).toBeLessThan(85);
  await page.getByText("Size and time").first().click();
  await expect(page.getByRole("row", { name: /^Forward-Forward/ }).getByRole("cell")).toHaveText(["128", /\d/]);

  await press(page, "Run ten seeds");
  const spread = page.locator(".points-spread .points-scroller");
  await spread.focus();
  await expect(page.getByText("40 of 40 runs")).toBeVisible({ timeout: 90_000 });
  await expect(spread).toBeFocused();
  await expect(
    page
      .locator(".points-spread")
      .getByRole("row", { name: /^Backpropagation/ })
      .getByRole("cell"),
  ).toHaveText(Array(3).fill("100.0%"));
  await choose(page, "Moons");
  await expect(page.getByText("0 of 40 runs", { exact: true })).toBeVisible();
});

const EXAMPLES = {
  "Two hidden layers": ["good", "Finished"],
  "One neuron fits a line": ["good", "R² is 0.9"],
  "Six neurons fit a curve": ["good", "R² is 0.9"],
  "XOR with 2 neurons": ["good", "Finished: 100.0%"],
  "XOR with 4 neurons": ["good", "Finished: 100.0%"],
  "A perceptron finds a line": [/good|caution/, "Settled"],
  "A perceptron fails at XOR": ["poor", "entered a cycle"],
  "An extra input rescues it": ["good", "Settled"],
  "XOR with no activation": ["poor", "with the Leaky ReLU activation scored 100.0%"],
  "The paper's loss on a spiral": ["poor", "with the contrast loss scored"],
  "Overfitting: learning the noise": [/caution|poor/, "Overfitted"],
  "Five classes": ["good", "Finished"],
} as const;

for (const build of ["fastest", "plain"]) {
  test(`every example has something to learn, and ends as its name promises, on the ${build} build`, async ({
    page,
  }) => {
    if (build === "plain") await withoutRelaxedSimd(page);
    await openLab(page, "speed=full");
    for (const [label, [grade, words]] of Object.entries(EXAMPLES)) {
      await page.getByLabel("Examples").selectOption({ label });
      await isReady(page);
      if (label.startsWith("XOR with")) expect((await stats(page, "Training accuracy"))[0], label).toBeLessThan(80);
      await train(page);
      await expect(verdict(page), label).toContainText(words);
      await expect(verdict(page), label).toHaveAttribute("data-verdict", grade);
    }
  });
}

test("an example's preset goes when the data changes", async ({ page }) => {
  await openLab(page);
  await page.getByLabel("Examples").selectOption({ label: "XOR with 2 neurons" });
  await choose(page, "Moons");
  await expect(page).not.toHaveURL(/preset/);
  await expect(page.getByRole("img", { name: /layers of 32 neurons/ })).toBeVisible();
});

test("a diverging run stops, blames the rate, and shows no NaN", async ({ page }) => {
  await openLab(page, "optimiser=sgd&rate=100&decay=0.03");
  await train(page);
  await expect(verdict(page)).toContainText(/blew up.*with a learning rate of/);
  for (const name of ["Gradient descent", "Test", "One update", "Network"]) {
    await showTab(page, name);
    if (name === "Gradient descent") await expect(page.locator("#descent-reading")).toContainText("first weight is");
    expect(await page.locator("main").innerHTML()).not.toMatch(/NaN|Infinity/);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("training pauses, rewinds and resets to the same starting weights", async ({ page }) => {
  await openLab(page, "speed=slow");
  await openMore(page);
  await press(page, "neuron 1");
  const weight = page.getByLabel("weight from x₁ to neuron 1", { exact: true });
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

test("the confusion matrix adds up to the test score, and its export says which points it counts", async ({ page }) => {
  await openLab(page, "data=blobs&classes=3&noise=0.4&speed=full&steps=300&view=test");
  await train(page);
  const [head, ...rows] = (await download(page, /Confusion matrix of the test points as CSV/)).toString().split("\r\n");
  expect(head).toContain("True class (test points),Predicted Class 0");
  const counts = rows.map((row) => row.split(",").slice(1, 4).map(Number));
  expect(counts.flat().reduce((sum, count) => sum + count)).toBe(75);
  expect((await stats(page, "Test accuracy"))[0]).toBeCloseTo(
    (100 * (counts[0][0] + counts[1][1] + counts[2][2])) / 75,
    0,
  );
  await expect(stat(page, "Guessing")).toHaveText("33.3%");
  expect((await download(page, /Loss.*CSV/)).toString()).toMatch(/Test points,[^]*Training points,/);
});

test("links open what is folded away", async ({ page }) => {
  await openLab(page);
  for (const name of ["Threshold θ", "Learn the pairs", "Deep Forward-Forward"])
    await expect(page.getByText(name)).toBeHidden();
  await openLab(page, "loss=threshold&theta=3&pairs=row,15-195");
  await expect(page.getByLabel("Threshold θ")).toBeVisible();
  await expect(page.getByText("Learn the pairs")).toBeVisible();
});

test("the associator recalls a target from a distorted input, and each layout keeps its pairs", async ({ page }) => {
  await openLab(page);
  await page.getByText("Pattern associator").click();
  for (const [layout, cells] of [["5 × 5 → 5 × 5", 25] as const, ["8 → 8", 8] as const]) {
    await choose(page, layout);
    await press(page, "Learn the pairs");
    await press(page, "Flip a cell at random");
    await expect(page.locator("#recall-outcome")).toHaveText(
      `1 of ${cells} inputs flipped. Target 1 comes back whole.`,
    );
  }
  const cell = page.getByRole("group", { name: "Target 1" }).getByRole("button").nth(3);
  await cell.click();
  await expect(page.locator("#recall-outcome")).toContainText("Not taught yet");
  await choose(page, "5 × 5 → 5 × 5");
  await expect(page).toHaveURL(/spare=row/);
  await page.reload();
  await choose(page, "8 → 8");
  await expect(cell).toHaveAttribute("aria-pressed", "true");
});

test("pairs whose noisy copies clash are still learnt", async ({ page }) => {
  await openLab(page, "pairs=row,15-195,12-60,204-105");
  await press(page, "Learn the pairs");
  await expect(page.getByText(/^Learnt: every pair.*noisy copies clash/)).toBeVisible();
  for (const pair of [1, 2, 3]) {
    await choose(page, `Input ${pair}`);
    await expect(page.locator("#recall-outcome")).toContainText(`Target ${pair} comes back whole`);
  }
});

for (const [width, height, colorScheme, query] of [
  [390, 844, "light", "classes=3&outputs=4"],
  [820, 1180, "light", "learners=deep,mlp&classes=3&outputs=4"],
  [1366, 768, "dark", "data=curve&hidden=8,8,8,8,8,8"],
] as const) {
  test(`every tab fits ${width} px and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await openLab(page, query);
    await openMore(page);
    await choose(page, "Add");
    await press(page, "Step");
    for (const [index, tab] of (await page.getByRole("tab").all()).entries()) {
      await tab.click();
      if (index === 0)
        await page
          .getByRole("button", { name: /neuron 1$/ })
          .first()
          .click();
      await page.evaluate(() => scrollTo(0, 0));
      const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
      const { violations } = await axe.include(index === 0 ? "main" : ".points-inspector").analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}
