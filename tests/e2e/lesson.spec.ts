// Every outcome that the lesson's text promises, on both wasm builds.
import { expect, type Page, test } from "@playwright/test";
import { withoutRelaxedSimd } from "./platform";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

/** Trains until every learner in view has given its verdict. */
async function train(page: Page) {
  const verdicts = page.locator("[data-verdict]");
  await button(page, "Train").click();
  await expect(verdicts).toHaveCount(await page.locator(".points-verdict").count(), { timeout: 0 });
  await expect(button(page, "Train")).toBeVisible();
}

async function accuracies(page: Page) {
  const texts = await page.locator(".stat", { hasText: "Test accuracy" }).locator(".stat-value").allTextContents();
  return texts.map(parseFloat);
}

for (const build of ["relaxed", "plain"]) {
  test.describe(`${build} SIMD`, () => {
    test.beforeEach(async ({ page }) => {
      test.slow();
      if (build === "plain") await withoutRelaxedSimd(page);
    });

    test("1: a drawn digit is read, large or small", async ({ page }) => {
      await page.goto("./");
      const pad = (await page.locator("#pad").boundingBox())!;
      for (const size of [0.8, 0.25]) {
        const place = (x: number, y: number) =>
          [pad.x + pad.width * (0.1 + size * x), pad.y + pad.height * (0.1 + size * y)] as const;
        await page.mouse.move(...place(0.2, 0.05));
        await page.mouse.down();
        await page.mouse.move(...place(0.8, 0.05), { steps: 6 });
        await page.mouse.move(...place(0.4, 0.95), { steps: 6 });
        await page.mouse.up();
        await expect(page.locator("#prediction")).toHaveText("7");
        await button(page, "Clear").click();
        await expect(page.locator("#prediction")).toHaveText("");
      }
    });

    test("2: a line can be dragged between the colours, and the rule finds one too", async ({ page }) => {
      await page.goto("./#/lesson/2");
      await expect(page.locator(".lesson-score").first()).toContainText("on the wrong side");
      for (let press = 0; press < 4; press++) await page.getByRole("button", { name: "Handle 1" }).press("ArrowUp");
      const handle = page.getByRole("button", { name: "Handle 2" });
      const map = (await page.locator(".lesson-own-line").boundingBox())!;
      await handle.hover();
      await page.mouse.down();
      await page.mouse.move(map.x + map.width * 0.685, map.y + map.height * 0.71, { steps: 4 });
      await page.mouse.up();
      await expect(page.locator(".lesson-score").first()).toContainText("No mistakes");

      for (let press = 0; press < 8; press++) await button(page, "Next mistake").click();
      await expect(page.locator(".lesson-score").last()).toContainText("No mistakes");
      await button(page, "Step").click();
      await expect(page.locator(".lesson-update")).toContainText("nothing changes");
    });

    test("3: AND and OR are learnt, and XOR goes round a cycle", async ({ page }) => {
      await page.goto("./#/lesson/3");
      for (const puzzle of ["AND", "OR"]) {
        await choose(page, puzzle);
        await train(page);
        await expect(page.locator("[data-verdict=good]")).toBeVisible();
      }
      await choose(page, "XOR");
      await train(page);
      await expect(page.locator("[data-verdict=poor]")).toContainText("cycle");
      await expect(page.locator(".lesson-trail tbody tr").last()).toContainText(/row \d/);
    });

    test("4: good and bad data pull apart", async ({ page }) => {
      await page.goto("./#/lesson/4");
      await train(page);
      const pending = page.waitForEvent("download");
      await button(page, "Export").click();
      await button(page, "Save Goodness of the training points as CSV").click();
      const text = (await (await (await pending).createReadStream()).toArray()).join("");
      const bins = text.split("\r\n").map((row) => row.split(",").map(Number));
      const filled = (column: number) => bins.filter((bin) => bin[column] > 0).map(([goodness]) => goodness);
      expect(filled(1).length * filled(2).length).toBeGreaterThan(0);
      expect(Math.min(...filled(1))).toBeGreaterThanOrEqual(Math.max(...filled(2)));
    });

    test("5: one matrix solves XOR, but not without its activation", async ({ page }) => {
      await page.goto("./#/lesson/5");
      await train(page);
      expect(await accuracies(page)).toEqual([100]);
      await page.getByRole("checkbox", { name: "Activation" }).uncheck();
      await train(page);
      expect((await accuracies(page))[0]).toBeLessThan(80);
      await expect(page.locator("[data-verdict=poor]")).toContainText("activation scored 100.0%");
    });

    test("6: 32 outputs follow the spiral with contrast; 2 do not, nor does threshold", async ({ page }) => {
      await page.goto("./#/lesson/6");
      await train(page);
      expect((await accuracies(page))[0]).toBeLessThan(80);
      await page.getByRole("slider", { name: "Outputs" }).fill("4");
      await train(page);
      for (const accuracy of await accuracies(page)) expect(accuracy).toBeGreaterThan(95);
      await expect(page.getByRole("slider", { name: "Outputs" })).toHaveAttribute("aria-valuetext", "32");
      await choose(page, "Threshold");
      await train(page);
      expect((await accuracies(page))[0]).toBeLessThan(85);
    });

    test("7: moving the digits multiplies the mistakes, and jitter at least halves them", async ({ page }) => {
      await page.goto("./#/lesson/7");
      const misread = async (which: string) => {
        const report = page.locator(".lesson-report[aria-busy=false]", { hasText: which });
        return parseFloat(await report.getByText(/^[\d.]+%$/).innerText());
      };
      await button(page, "Train").click();
      const centred = await misread("without jitter");
      expect(centred).toBeLessThan(3);
      await page.getByRole("slider", { name: "Slide the test digits" }).fill("3");
      const moved = await misread("without jitter");
      expect(moved).toBeGreaterThan(5 * centred);
      await page.getByRole("checkbox", { name: "Jitter" }).check();
      await button(page, "Train").click();
      expect(await misread("with jitter")).toBeLessThan(moved / 2);

      await button(page, "Reset").click();
      await expect(page.locator(".lesson-report strong")).toHaveCount(0);
      await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
      expect(await misread("without jitter")).toBe(moved);
    });

    test("8: the simulated chip copes with few levels, but not with much noise", async ({ page }) => {
      await page.goto("./#/lesson/8");
      const onChip = async () => {
        const stat = page.locator("[aria-busy=false] .stat", { hasText: "simulated chip" });
        return parseFloat(await stat.getByText(/^[\d.]+%$/).innerText());
      };
      await page.getByRole("slider", { name: "Stuck cells" }).press("Home");
      await page.getByRole("slider", { name: "Levels" }).press("ArrowLeft");
      expect(await onChip()).toBeGreaterThan(90);
      await page.getByRole("slider", { name: "Noise" }).press("End");
      expect(await onChip()).toBeLessThan(80);
    });
  });
}

test("the answer waits for a guess, and both outlast a reload", async ({ page }) => {
  await page.goto("./#/lesson/3");
  await expect(page.getByRole("heading", { name: "Four points, three puzzles" })).toBeVisible();
  await expect(button(page, "Show the answer")).toBeHidden();
  await choose(page, "All three, quickly");
  await button(page, "Show the answer").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "The answer: Only AND and OR" })).toBeVisible();
});

test("a step keeps its work, and opens in the lab as it stands", async ({ page }) => {
  await page.goto("./#/lesson/6");
  await choose(page, "Threshold");
  await page.keyboard.press("b");
  await expect(page.getByRole("heading", { name: "XOR, with one matrix" })).toBeFocused();
  await page.keyboard.press("n");
  await expect(page.getByRole("radio", { name: "Threshold" })).toBeChecked();
  await page.getByRole("link", { name: "Open in the lab" }).click();
  await expect(page).toHaveURL(/#\/points\?learners=forward-forward,mlp&outputs=2&loss=threshold$/);
  await expect(page.locator(".points-lane")).toHaveCount(2);
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expect(page.getByRole("radio", { name: "Threshold" })).toBeChecked();
});

test("the worksheet prints on two sides, and only the teacher's copy has answers", async ({ page }) => {
  await page.goto("./");
  await button(page, "Classroom").click();
  await page.getByRole("link", { name: "Printable worksheet" }).click();
  await expect(page.locator(".worksheet h2")).toHaveCount(8);
  await expect(page.getByText("6s + 9")).toHaveCount(0);
  const pdf = (await page.pdf({ format: "A4", preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.getByRole("checkbox", { name: "Teacher’s copy" }).check();
  await expect(page.getByText("6s + 9")).toBeVisible();
  const minutes = await page.locator(".worksheet small").allTextContents();
  expect(minutes.reduce((sum, text) => sum + parseInt(text), 0)).toBe(45);
});
