import { expect, type Page } from "@playwright/test";
import init, { Model } from "goodness";
import {
  choose,
  download,
  isReady,
  onMap,
  openLab,
  press,
  showTab,
  stat,
  stats,
  test,
  toNumber,
  train,
  verdict,
} from "./points-lab";

const network = (page: Page, widths: string) => page.getByRole("img", { name: `layers of ${widths} neurons` });
const box = (page: Page, name: string) => page.getByRole("spinbutton", { name, exact: true });

/** Does what a student would do with a calculator. */
function calculate(formula: string): number {
  const script = formula
    .replaceAll("−", "-")
    .replaceAll("×", "*")
    .replaceAll("²", "**2")
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .replace(/(\d),(\d{3})/g, "$1$2");
  return new Function("ln", "softplus", `return ${script}`)(Math.log, (a: number) => Math.log1p(Math.exp(a)));
}

test("layers and neurons are added and removed in place", async ({ page }) => {
  await openLab(page, "learners=mlp&outputs=4");
  await press(page, "Add a layer");
  await press(page, "More neurons in layer 2");
  await page.keyboard.press("Enter");
  await press(page, "Fewer neurons in layer 1");
  await expect(network(page, "3, 6, 2")).toBeVisible();
  await expect(page).toHaveURL(/hidden=3,6/);
  for (let layer = 0; layer < 2; layer++) await press(page, "Remove a layer");
  await expect(network(page, "2")).toBeVisible();

  await press(page, "Step");
  await expect(page.locator(".points-working")).toBeVisible();
  await page.getByLabel("Examples").selectOption({ label: "Backward beside forward" });
  await expect(network(page, "4, 4, 2")).toBeVisible();
  await openLab(page, "learners=mlp&outputs=4");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.getByLabel("Learner", { exact: true }).selectOption({ label: "Forward-Forward" });
  await press(page, "Add a layer");
  await expect(network(page, "4, 4")).toBeVisible();
  await expect(page).toHaveURL(/learners=deep/);
});

test("a wide layer folds, and the keyboard reaches every neuron", async ({ page }) => {
  await openLab(page);
  await page.getByRole("button", { name: "neuron 1", exact: true }).focus();
  for (let row = 0; row < 6; row++) await page.keyboard.press("ArrowDown");
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: "neuron 12" })).toBeVisible();
  await expect(page.getByText("What neuron 12 responds to")).toBeVisible();
});

test("a neuron's sum adds up, agrees with the saved model, and is gone when it is switched off", async ({ page }) => {
  await openLab(page, "data=blobs&classes=3&outputs=4&activation=tanh&speed=full&steps=300");
  await train(page);
  await page.mouse.click(...(await onMap(page, 0.55, 0.45)));
  await press(page, "Show the neurons with the label Class 2");
  await press(page, "neuron 3");
  const line = page.locator(".points-details .points-formula");
  await expect(line).toContainText(/0\.000.*0\.000.*1\.000.*output/);
  const [, terms, sum, output] = (await line.innerText()).split(/\s=\s/);
  expect(calculate(terms)).toBeCloseTo(toNumber(sum), 1);
  expect(Math.tanh(toNumber(sum))).toBeCloseTo(toNumber(output), 2);

  await init();
  const point = (await page.locator(".points-answer").innerText()).match(/−?\d\.\d+|(?<== )0/g)!.map(toNumber);
  const savedOutput = async () => Model.load(await download(page, /The model/)).trace(point)[2].layers[0].outputs[2];
  expect(await savedOutput()).toBeCloseTo(toNumber(output), 1);
  expect((await download(page, /The model.*Python/)).toString()).toContain("np.tanh");
  await page.getByLabel("Neuron is on").click();
  await expect(line).toContainText("output = 0.000");
  expect(await savedOutput()).toBe(0);
});

test("a wire is dragged", async ({ page }) => {
  await openLab(page, "data=line");
  const { x, y, width, height } = (await page.locator(".points-picture").boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  const weight = box(page, "weight from x to the output");
  const before = Number(await weight.inputValue());
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 100, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => Number(await weight.inputValue())).toBeCloseTo(before + 2, 1);
});

test("weights typed by hand make a perceptron compute AND, and outlast a reload", async ({ page }) => {
  await openLab(page, "data=and&count=4&noise=0&learners=perceptron");
  await expect(stat(page, "Training accuracy")).toHaveText("25.0%");
  await press(page, "the output");
  // Two in the same instant: neither may undo the other while the worker has yet to answer.
  await page
    .getByLabel(/weight from x/)
    .evaluateAll((boxes: HTMLInputElement[]) =>
      boxes.forEach((box) => Object.assign(box, { value: "1" }).dispatchEvent(new Event("change"))),
    );
  await box(page, "bias of the output").fill("-0.5");
  await page.keyboard.press("Enter");
  await expect(stat(page, "Training accuracy")).toHaveText("100.0%");

  await expect(page).toHaveURL(/b_-0\.5/);
  await page.reload();
  await expect(stat(page, "Training accuracy")).toHaveText("100.0%");
  await press(page, "Forget them");
  await expect(stat(page, "Training accuracy")).toHaveText("25.0%");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(stat(page, "Training accuracy")).toHaveText("100.0%");
});

test("the perceptron's update is shown with its numbers", async ({ page }) => {
  await openLab(page, "data=or&count=4&noise=0&learners=perceptron");
  const row = (name: RegExp) => page.getByRole("row", { name }).getByRole("cell");
  await press(page, "Step");
  await expect(row(/^x₁/)).toHaveText(["0.0", "0.1 × (−2) × (−1.0) = 0.2", "0.2"]);
  await press(page, "Next mistake");
  await expect(row(/^x₂/)).toHaveText(["0.2", "0.1 × 2 × 1.0 = 0.2", "0.4"]);
  await expect(row(/^bias/)).toHaveText(["−0.2", "0.1 × 2 × 1.0 = 0.2", "0.0"]);
});

for (const query of [
  "data=xor&learners=mlp&hidden=3,2&activation=tanh",
  "data=curve&hidden=3&activation=sigmoid",
  "data=blobs&classes=3&learners=deep&outputs=3&activation=tanh",
  "data=moons&outputs=3&loss=threshold&goodness=mean",
]) {
  test(`every line of an update can be checked on a calculator: ${query}`, async ({ page }) => {
    await openLab(page, `${query}&rate=0.1`);
    await press(page, "Step");
    await expect(page.locator(".points-working")).toBeVisible();
    const lines = await page.locator(".points-working .points-formula").allInnerTexts();
    expect(lines.length).toBeGreaterThan(4);
    for (const line of lines) {
      const [, working, result] = line.split(/\s=\s/);
      expect(Math.abs(calculate(working) - toNumber(result)), line).toBeLessThan(
        0.01 * (1 + Math.abs(toNumber(result))),
      );
    }
    const rows = await page.locator(".points-working tbody tr").all();
    expect(rows.length).toBeGreaterThan(3);
    for (const row of rows) {
      const [weight, gradient, step, next] = (await row.getByRole("cell").allInnerTexts()).slice(1).map(toNumber);
      expect(step).toBeCloseTo(0.1 * gradient, 3);
      expect(next).toBeCloseTo(weight - step, 3);
    }
  });
}

test("Step trains on the picked point, and does not change where the run goes", async ({ page }) => {
  await openLab(page, "data=xor&learners=mlp&outputs=4&optimiser=sgd&speed=full&test=0");
  await train(page);
  const alone = await download(page, /The model/);
  await press(page, "Reset");
  await isReady(page);
  await page.mouse.click(...(await onMap(page, 0.85, 0.15)));
  await expect(page.locator(".points-answer")).toContainText("the answer is");
  const picked = /x₁ = \S+ x₂ = [^,]+/.exec(await page.locator(".points-answer").innerText())![0];
  await press(page, "Step");
  await expect(page.locator(".points-answer")).toContainText(`Trained on the point ${picked}`);
  await expect(verdict(page)).toContainText("Trying single steps");
  await train(page);
  expect(await stats(page, "Training accuracy")).toEqual([100]);
  expect((await download(page, /The model/)).equals(alone)).toBe(true);
});

test("the ball sets the weights, and three rates stay on the plots", async ({ page }) => {
  await openLab(page, "speed=full");
  await page.getByLabel("Examples").selectOption({ label: "Downhill: try three rates" });
  const reading = page.locator("#descent-reading");
  await expect(reading).toContainText("The first weight is −1.200");
  const ball = page.getByRole("button", { name: /The ball: both/ });
  await ball.hover();
  const { x, y } = (await ball.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + 60, y, { steps: 4 });
  await page.mouse.up();
  await expect(reading).toContainText(/The first weight is −0\./);
  await expect(page).toHaveURL(/weights=mlp\.0\.0\.0_-0\./);

  const next = /takes the weight to (\S+)\./.exec(await reading.innerText())![1];
  await press(page, "One step");
  await expect(reading).toContainText(`The first weight is ${next}`);

  for (let run = 0; run < 3; run++) {
    if (run > 0) await page.getByLabel("Learning rate").press("ArrowRight");
    await train(page);
  }
  for (const plot of [".points-inspector", ".points-result"]) {
    await expect(page.locator(`${plot} .legend`).last()).toContainText(/rate 0\.01.*rate 0\.003.*rate 0\.001/);
  }
  await page.getByLabel("Learning rate").press("ArrowRight");
  await train(page);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "poor");
  await choose(page, "Curve");
  await expect(page).not.toHaveURL(/preset/);
  await showTab(page, "Network");
  await expect(page.locator(".points-result .legend").last()).not.toContainText("rate");
});

test("the loss chart's legend gives the curves' last values, and stays in place", async ({ page }) => {
  await openLab(page, "data=moons&speed=full");
  const readings = page.locator(".points-result .legend-reading");
  const places = () => readings.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().x));
  const before = await places();
  await train(page);
  expect(await places()).toEqual(before);
  const rows = (await download(page, /Loss.*CSV/)).toString().split("\r\n");
  const last = (curve: string) => Number(rows.findLast((row) => row.startsWith(curve))!.split(",")[2]).toFixed(3);
  await expect(readings).toHaveText([last("Test"), last("Training")]);
  await expect(page.getByText("Each square is a small copy")).toBeInViewport();
});
