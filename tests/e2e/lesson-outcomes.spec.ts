// Every outcome that the lessons' text promises, on both wasm builds.
import { expect, type Page } from "@playwright/test";
import { expectPadToRead, withoutRelaxedSimd } from "./platform";
import { download, openTable, press, stat, test, toNumber, verdict } from "./points-lab";

const figure = (page: Page) => page.locator(".lesson-figure");
const choose = (page: Page, name: string) => figure(page).getByRole("radio", { name, exact: true }).check();
const slider = (page: Page, name: string) => page.getByRole("slider", { name });
const mistakes = (page: Page) => page.locator(".lesson-score");
const working = (page: Page) => page.locator(".lesson-working");
const row = (page: Page, name: string | RegExp) => figure(page).getByRole("row", { name }).getByRole("cell");
const valueOf = async (page: Page, name: string) =>
  toNumber(await stat(page, name).filter({ hasText: /\d/ }).innerText());

/** Waits for the button to say Pause, however briefly, and then Train again. */
async function train(page: Page) {
  await page.getByRole("button", { name: "Train", exact: true }).evaluate(async (button: HTMLElement) => {
    button.click();
    while (button.textContent !== "Train") await new Promise(requestAnimationFrame);
  });
}

async function accuracies(page: Page) {
  await train(page);
  return { training: await valueOf(page, "Training accuracy"), test: await valueOf(page, "Test accuracy") };
}

async function expectWeights(page: Page, weights: string[]) {
  await expect(page.locator(".lesson-titled tbody tr").last().getByRole("cell")).toHaveText([...weights, ""]);
}

/** By step. Each starts on that step's page. */
const OUTCOMES: Record<string, (page: Page) => Promise<void>> = {
  async "neuron/draw"(page) {
    await expectPadToRead(page);
    await press(page, "Sample");
    await expect(page.locator("#prediction")).toHaveText("3");
  },

  async "neuron/sum"(page) {
    await choose(page, "(1, −1)");
    await expect(working(page)).toHaveText(/= −1 → Class 0$/);
    await choose(page, "(1, 1)");
    await expect(working(page)).toHaveText(/= 1 → Class 1$/);
  },

  async "neuron/line"(page) {
    const neuron = page.getByRole("img", { name: /^A network/ });
    await expect(neuron).toHaveAccessibleName(/w₁ = 0.3, w₂ = −0.9, b = 0.7/);
    await expect(mistakes(page)).toContainText("on the wrong side");
    const map = (await page.locator(".lesson-own-line").boundingBox())!;
    await page.getByRole("button", { name: "Handle 1" }).hover();
    await page.mouse.down();
    await page.mouse.move(map.x + 0.85 * map.width, map.y + 0.65 * map.height, { steps: 4 });
    await page.mouse.up();
    const second = page.getByRole("button", { name: "Handle 2" });
    const before = await second.textContent();
    for (let move = 0; move < 6; move++) await second.press("ArrowUp");
    await expect(second).not.toHaveText(before!);
    await expect(mistakes(page)).toHaveText("No mistakes.");
    await expect(neuron).toHaveAccessibleName(/w₁ = −0\.\d+, w₂ = −0\.\d+/);
  },

  async "neuron/gates"(page) {
    await choose(page, "AND");
    await expect(mistakes(page)).toHaveText("No mistakes.");
    await choose(page, "OR");
    const counts = { "-0.5": "2 points", 0: "No mistakes", 2: "1 point", 1.5: "No mistakes" };
    for (const [bias, count] of Object.entries(counts)) {
      await slider(page, "Bias").fill(bias);
      await expect(mistakes(page)).toContainText(count);
    }
  },

  async "neuron/mistakes"(page) {
    await expectWeights(page, ["−2", "2", "2"]);
    for (let step = 0; step < 6; step++) {
      const before = await page.locator(".points-answer").innerText();
      await expect(mistakes(page)).toContainText("wrong side");
      await press(page, "Step");
      await expect(page.locator(".points-answer")).not.toHaveText(before);
    }
    await expect(mistakes(page)).toHaveText("No mistakes.");
    await expectWeights(page, ["1", "1", "−1"]);
    await expect(page.locator(".lesson-titled tbody tr")).toHaveCount(4);
  },

  async "neuron/rule"(page) {
    await press(page, "Next mistake");
    await expect(row(page, /^x₁/)).toHaveText(["−2", "0.5 × (−2) × (−1) = 1", "−1"]);
    for (const left of ["1 point", "No mistakes"]) {
      await press(page, "Next mistake");
      await expect(mistakes(page)).toContainText(left);
    }
  },

  async "neuron/logic"(page) {
    for (const puzzle of ["AND", "OR"]) {
      await choose(page, puzzle);
      await train(page);
      await expect(verdict(page)).toHaveAttribute("data-verdict", "good");
    }
    await choose(page, "XOR");
    await train(page);
    await expect(verdict(page)).toContainText("cycle");
  },

  async "downhill/loss"(page) {
    expect(await valueOf(page, "Loss")).toBeGreaterThan(0.5);
    await slider(page, "Weight").fill("0.6");
    await slider(page, "Bias").fill("0.2");
    await expect(stat(page, "Loss")).toHaveText(/^0\.0[0-2]\d$/);
    expect(await valueOf(page, "Loss")).toBeGreaterThan(0);
  },

  async "downhill/gradient"(page) {
    const reading = page.locator("#descent-reading").filter({ hasText: /\d/ });
    const numbers = async () => (await reading.innerText()).match(/−?\d+\.\d+/g)!.map(toNumber);
    let lastStride = Infinity;
    for (let step = 0; step < 5; step++) {
      const [weight, , gradient, next] = await numbers();
      expect(gradient).toBeLessThan(0);
      expect(next - weight).toBeGreaterThan(0);
      expect(next - weight).toBeLessThan(lastStride);
      lastStride = next - weight;
      await press(page, "One step");
      await expect.poll(async () => (await numbers())[0]).toBe(next);
    }
    const plot = (await page.locator(".points-handled").boundingBox())!;
    await page.getByRole("button", { name: "The ball" }).hover();
    await page.mouse.down();
    await page.mouse.move(plot.x + 0.85 * plot.width, plot.y + plot.height / 2);
    await page.mouse.up();
    await expect.poll(async () => (await numbers())[2]).toBeGreaterThan(0);
    const [weight, , , next] = await numbers();
    expect(next).toBeLessThan(weight);
  },

  async "downhill/rates"(page) {
    const losses = [];
    for (const rate of ["0.0001", "0.003", "0.01"]) {
      await choose(page, rate);
      await train(page);
      losses.push(await valueOf(page, "Loss"));
    }
    expect(losses[0]).toBeGreaterThan(0.5);
    expect(losses[1]).toBeLessThan(0.02);
    expect(losses[2]).toBeGreaterThan(10);
  },

  async "downhill/hidden"(page) {
    await train(page);
    await expect(verdict(page)).toContainText(/ (25|50|75)\.0% of the training points/);
    await choose(page, "4");
    await train(page);
    await expect(verdict(page)).toContainText("100.0% of the training points");
  },

  async "downhill/backward"(page) {
    await press(page, "Step");
    await choose(page, "Gradients");
    await expect(figure(page)).toContainText("The error travels back");
    await expect(figure(page)).toContainText("each neuron's δ");
  },

  async "downhill/by-hand"(page) {
    await press(page, "Step");
    await expect(figure(page).getByText(/^δ = .*\d$/)).toHaveText([/= 2\.0+$/, /= 1\.0+$/]);
    await expect(row(page, /^neuron 1/)).toHaveText(["1.00", "0.50", "2.00", "0.20", "0.30"]);
    await expect(row(page, /^x /)).toHaveText(["0.50", "2.00", "0.50", "0.05", "1.95"]);
    await expect(figure(page)).toContainText("goes from 1.0000 to 0.3164");
  },

  async "matrix/label"(page) {
    await choose(page, "(1, 1)");
    await expect(row(page, /^neuron 1/)).toHaveText(["1", "1", "2", "−1", "3"]);
    await choose(page, "0");
    await expect(row(page, /^neuron 1/).last()).toHaveText("1");
  },

  async "matrix/goodness"(page) {
    for (const [point, scores] of Object.entries({ "(1, 1)": [1, 9], "(−1, −1)": [16, 4] })) {
      await choose(page, point);
      for (const [label, goodness] of scores.entries()) {
        await choose(page, String(label));
        await expect(working(page)).toHaveText(new RegExp(`label ${label}: .* = ${goodness}$`));
      }
    }
  },

  async "matrix/training"(page) {
    async function heaps() {
      const rows = (await download(page, /Goodness of the training points as CSV/)).toString().split("\r\n");
      const bins = rows.map((row) => row.split(",").map(Number));
      const filled = (column: number) => bins.filter((bin) => bin[column] > 0).map(([goodness]) => goodness);
      expect(filled(1).length * filled(2).length).toBeGreaterThan(0);
      return { lowestTrue: Math.min(...filled(1)), highestWrong: Math.max(...filled(2)) };
    }
    await expect(page.getByRole("img", { name: /300 points, around/ })).toBeVisible();
    await figure(page).getByText("More").click();
    const before = await heaps();
    expect(before.lowestTrue).toBeLessThan(before.highestWrong);
    await train(page);
    await expect(mistakes(page)).toHaveText("No mistakes.");
    const theta = 10;
    await expect.poll(async () => (await heaps()).lowestTrue).toBeGreaterThan(theta);
    expect((await heaps()).highestWrong).toBeLessThan(theta);
  },

  async "matrix/xor"(page) {
    await train(page);
    await expect(verdict(page)).toContainText("100.0% of the test points");
    await page.getByRole("checkbox", { name: "Activation" }).uncheck();
    await train(page);
    await expect(verdict(page)).toContainText(/ [2-7]\d\.\d% of the test points/);
  },

  async "matrix/spiral"(page) {
    expect((await accuracies(page)).test).toBeLessThan(80);
    for (const [stop, neurons] of [
      ["2", "8"],
      ["4", "32"],
    ]) {
      await slider(page, "Neurons").fill(stop);
      await expect(slider(page, "Neurons")).toHaveAttribute("aria-valuetext", neurons);
      expect((await accuracies(page)).test).toBeGreaterThan(95);
    }
  },

  async "matrix/digits"(page) {
    await press(page, "Train");
    await expect(page.locator(".digits-bar")).toContainText("Finished");
    await expect(page.locator(".digits-error .stat-value")).toHaveText(/^(1\.\d|2\.[0-4])\d%$/);
    await expect(figure(page)).toContainText("of 128 neurons");
  },

  async "matrix/truth"(page) {
    await press(page, "Step");
    await expect(page.locator("[data-learner=mlp]")).toContainText("The error travels back");
    await expect(page.locator("[data-learner=deep]")).toContainText(/Gradient of a weight.*sends nothing back/);
  },

  async "matrix/chip"(page) {
    const onChip = async (levels: number, noise: number) => {
      await slider(page, "Levels").fill(String([8, 16].indexOf(levels) + 3));
      await slider(page, "Noise").fill(String([0, 2, 5, 10, 20].indexOf(noise)));
      const result = page.locator("[aria-busy=false] .stat", { hasText: "simulated chip" });
      return parseFloat(await result.getByText(/^[\d.]+%$/).innerText());
    };
    await expect(slider(page, "Levels")).toHaveAttribute("aria-valuetext", "16");
    expect(await onChip(8, 2)).toBeGreaterThan(90);
    expect(await onChip(16, 10)).toBeGreaterThan(80);
    expect(await onChip(16, 20)).toBeLessThan(80);
  },

  async "data/test"(page) {
    const { training, test } = await accuracies(page);
    expect(training).toBeGreaterThan(test + 5);
  },

  async "data/overfitting"(page) {
    const small = await accuracies(page);
    await slider(page, "Neurons").press("End");
    const large = await accuracies(page);
    expect(large.training).toBeGreaterThan(small.training + 3);
    expect(large.test).toBeLessThan(small.test - 3);
    await expect(verdict(page)).toContainText("Overfitted");
  },

  async "data/regularisation"(page) {
    const free = await accuracies(page);
    await slider(page, "Weight decay").press("End");
    const held = await accuracies(page);
    expect(held.training).toBeLessThan(free.training - 3);
    expect(Math.abs(free.test - 83)).toBeLessThan(2.5);
    expect(Math.abs(held.test - 91)).toBeLessThan(2.5);
  },

  async "data/commonest"(page) {
    await expect(page.locator("#score-summary")).toContainText("test points");
    await train(page);
    await expect(page.locator("#score-summary")).toContainText(/test points, 7[4-6]\.\d% are right/);
    await expect(row(page, /^No \d/)).toHaveText(["0", /\d+/, "0.0%"]);
    await expect(row(page, /^Yes \d/).first()).toHaveText("0");
  },

  async "data/bias"(page) {
    await page.getByLabel("Group by").selectOption("Has a phone");
    await train(page);
    const scoreOf = async (group: string) =>
      toNumber(await page.locator("#table-groups tr", { hasText: group }).locator("td").last().innerText());
    expect(await scoreOf("Yes")).toBeGreaterThan((await scoreOf("No")) + 15);
    await expect(figure(page).getByRole("row", { name: "No missing" }).first()).toBeVisible();
  },

  async "data/survey"(page) {
    await expect(page.locator("#data-summary")).toContainText("600 points");
    await train(page);
    await expect(page.locator("#table-importance tr").first()).toContainText("Steps a day");

    // Height tells the sport for seven students in ten.
    const rows = Array.from({ length: 30 }, (_, at) => {
      const [isTall, isException] = [at % 2 === 0, at % 10 < 3];
      return `${150 + 25 * +isTall + (at % 7)},${at % 3 ? "cat" : "dog"},${isTall === isException ? "chess" : "tennis"}`;
    });
    await openTable(page, ["height,pet,sport", ...rows].join("\n"));
    await expect(page.locator("#data-summary")).toContainText("30 points");
    await train(page);
    await expect(verdict(page)).toContainText("cross-validation");
    const [, low, high] = /could be (\d+)% to (\d+)%/.exec(await verdict(page).innerText())!;
    expect(+high - +low).toBeGreaterThanOrEqual(25);

    const predict = page.getByRole("combobox", { name: "Predict" });
    await predict.focus();
    await predict.selectOption("pet");
    await expect(page.getByRole("columnheader", { name: /pet to predict/ })).toBeVisible();
    await expect(predict).toBeFocused();
  },

  async "data/moved"(page) {
    const misread = async (which: string) => {
      const report = page.locator(".lesson-report[aria-busy=false]", { hasText: which });
      return parseFloat(await report.getByText(/^[\d.]+%$/).innerText());
    };
    await press(page, "Train");
    const centred = await misread("without jitter");
    await slider(page, "Slide the test digits").fill("3");
    const moved = await misread("without jitter");
    expect(moved).toBeGreaterThan(5 * centred);
    await page.getByRole("checkbox", { name: "Jitter" }).check();
    await press(page, "Train");
    expect(await misread("with jitter")).toBeLessThan(moved / 2);

    await press(page, "Reset");
    await expect(page.locator(".lesson-report strong")).toHaveCount(0);
    await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
    expect(await misread("without jitter")).toBe(moved);
  },

  /** The whole of this lesson, with no drawing but for the small triangle. */
  async "recogniser/plan"(page) {
    const shapes = ["circle", "triangle", "square"];
    async function next() {
      const title = await page.locator("main h1").innerText();
      await page.getByRole("link", { name: "Next", exact: true }).click();
      await expect(page.locator("main h1")).not.toHaveText(title);
      await page.getByText("Cannot draw?").click();
    }
    async function keep(rounds: number) {
      for (const shape of Array<string[]>(rounds).fill(shapes).flat()) {
        await press(page, `Draw a ${shape}`);
        await press(page, shape);
      }
    }
    await page.evaluate(() => {
      let state = 1;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
    await press(page, "Add a class");
    for (const [place, shape] of shapes.entries()) {
      await page.getByLabel(`Name of class ${place + 1}`).fill(shape);
      await page.keyboard.press("Tab");
    }
    await next();
    await keep(5);
    await expect(page.getByText("5 for training")).toHaveCount(3);

    await next();
    await expect(page.getByText("Draw a symbol, and the model names it.")).toBeVisible();
    const pad = (await page.locator("#pad").boundingBox())!;
    for (const [corner, [x, y]] of [
      [0.4, 0.35],
      [0.25, 0.1],
      [0.1, 0.35],
      [0.4, 0.35],
    ].entries()) {
      await page.mouse.move(pad.x + x * pad.width, pad.y + y * pad.height, { steps: 4 });
      if (corner === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await expect(page.locator("#prediction")).toHaveText("triangle");
    // A scribble can happen to look like a shape.
    const answers = [];
    for (let scribble = 0; scribble < 10; scribble++) {
      await press(page, "Draw a scribble");
      answers.push(await page.locator("#prediction").innerText());
    }
    expect(answers).toContain("None of these");

    await next();
    await choose(page, "Testing");
    await page.getByRole("checkbox", { name: "Messy hand" }).check();
    await keep(4);
    await expect(figure(page)).toContainText(/reads \d+ of 12 test drawings correctly/);

    await next();
    await keep(1);
    await expect(figure(page)).toContainText(/reads \d+ of 12 test drawings correctly/);
    await next();
    await choose(page, "Testing");
    await page.getByLabel("Who is drawing?").fill("Visitor");
    await keep(2);
    await expect(row(page, /^Visitor/).nth(1)).toContainText("of 6");
    await page.getByRole("link", { name: "Open in the lab" }).click();
    await expect(page.getByText("6 for training, 6 for testing")).toHaveCount(3);
  },
};

for (const build of ["relaxed", "plain"]) {
  for (const [step, expectOutcome] of Object.entries(OUTCOMES)) {
    test(`${step}, ${build} SIMD`, async ({ page }) => {
      if (build === "plain") await withoutRelaxedSimd(page);
      const isOfPoints = !/draw|digits|chip|moved|recogniser/.test(step);
      await page.goto(`./#/lesson/${step}${isOfPoints ? "?speed=full" : ""}`);
      await page.getByRole("link", { name: "Open in the lab" }).waitFor();
      await expectOutcome(page);
    });
  }
}
