import { expect, type Page } from "@playwright/test";
import init, { Model } from "goodness";
import { choose, download, onMap, openLab, press, showTab, stat, test, toNumber, train } from "./points-lab";

const numbersIn = (text: string) => (text.replace(/([−+])\s/g, "$1").match(/[−+]?[\d,]+\.\d+/g) ?? []).map(toNumber);
const scores = async (page: Page) => (await page.locator(".points-score-value").allTextContents()).map(toNumber);

/** The inputs above the table, and each of its rows: weights, bias, sum, output, square. */
async function readTable(page: Page) {
  const table = page.getByRole("group", { name: "Layer 1" });
  const cells = await table
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")].map((cell) => cell.querySelector("input")?.value ?? cell.innerText),
      ),
    );
  return { inputs: numbersIn(await table.locator("thead").innerText()), rows: cells.map((row) => row.map(toNumber)) };
}

test("the microscope's table adds up, and agrees with the saved model", async ({ page }) => {
  await openLab(page, "data=blobs&classes=3&outputs=8&activation=relu&goodness=mean&speed=full&steps=300");
  await train(page);
  await page.mouse.click(...(await onMap(page, 0.55, 0.45)));
  await expect(page.getByText("wins", { exact: true })).toBeVisible();

  for (const label of [0, 1, 2]) {
    await choose(page, `Class ${label}`);
    const { inputs, rows } = await readTable(page);
    expect(inputs.slice(2)).toEqual([+(label === 0), +(label === 1), +(label === 2), 1]);
    expect(rows).toHaveLength(8);
    for (const row of rows) {
      const [sum, output, square] = row.slice(-3);
      const rounding = 0.0005 * (6 + Math.abs(row[0]) + Math.abs(row[1]));
      expect(Math.abs(inputs.reduce((total, x, index) => total + x * row[index], -sum))).toBeLessThan(rounding);
      expect(output).toBe(Math.max(0, sum));
      expect(Math.sqrt(square)).toBeCloseTo(output, 1);
    }
    expect(rows.reduce((total, row) => total + row.at(-1)!, 0) / 8).toBeCloseTo((await scores(page))[label], 2);
  }
  const shown = await scores(page);
  await expect(page.locator(".points-score").nth(shown.indexOf(Math.max(...shown)))).toContainText("wins");

  await init();
  const saved = Model.load(await download(page, "Save this model"));
  const point = Float32Array.from((await readTable(page)).inputs.slice(0, 2));
  saved.goodness(point).forEach((score, label) => expect(score).toBeCloseTo(shown[label], 2));
});

test("a small model's formula can be checked on a calculator", async ({ page }) => {
  await openLab(page, "data=xor&count=4&noise=0&outputs=2&activation=tanh&goodness=sum&speed=full&steps=100");
  await train(page);
  await showTab(page, "Microscope");
  await choose(page, "Class 1");
  await expect(page.locator(".points-formula").first()).toHaveText("x₁ = −1.000, x₂ = −1.000, ℓ = 1.000");
  const [, first, second, total] = (await page.locator(".points-formula").allTextContents()).map(numbersIn);
  const outputs = [first, second].map(([a, b, c, bias]) => Math.tanh(-a - b + c + bias));
  expect(first.at(-1)).toBeCloseTo(outputs[0], 2);
  expect(total.at(-1)).toBeCloseTo(outputs[0] ** 2 + outputs[1] ** 2, 2);
});

test("weights typed by hand make a perceptron compute AND", async ({ page }) => {
  await openLab(page, "data=and&count=4&noise=0&learners=perceptron");
  await expect(stat(page, "Training accuracy")).toHaveText("25.0%");
  await showTab(page, "Microscope");
  await expect(page.getByLabel("Weight of bias")).toHaveValue("0.000");
  // Two in the same instant: neither may undo the other while the worker has yet to answer.
  await page
    .getByLabel(/Weight of x/)
    .evaluateAll((boxes: HTMLInputElement[]) =>
      boxes.forEach((box) => Object.assign(box, { value: "1" }).dispatchEvent(new Event("change"))),
    );
  await page.getByLabel("Weight of bias").fill("-0.5");
  await page.keyboard.press("Enter");
  await expect(stat(page, "Training accuracy")).toHaveText("100.0%");
  await expect.poll(() => scores(page)).toEqual([2.5, -2.5]);
});

test("the perceptron's update is shown with its numbers", async ({ page }) => {
  await openLab(page, "data=or&count=4&noise=0&learners=perceptron");
  const row = (name: RegExp) => page.getByRole("row", { name }).getByRole("cell");
  await press(page, "Step");
  await expect(row(/^w₁/)).toHaveText(["0.000", "0.1 × (−2) × (−1.000) = 0.200", "0.200"]);
  await press(page, "Next mistake");
  await expect(row(/^w₂/)).toHaveText(["0.200", "0.1 × 2 × 1.000 = 0.200", "0.400"]);
  await expect(row(/^bias/)).toHaveText(["−0.200", "0.1 × 2 × 1.000 = 0.200", "0.000"]);
});
