import { expect } from "@playwright/test";
import { openLab, press, showTab, stat, stats, summary, test, train, verdict } from "./points-lab";

test("a worker that dies is reported, and training can start again", async ({ page }) => {
  await openLab(page, "data=xor&speed=slow&points=1.gAgA0_.");
  await press(page, "Train");
  await expect(stat(page, "Steps")).not.toHaveText("0");
  for (const worker of page.workers()) {
    await worker.evaluate(() => void setTimeout(() => reportError(new Error("Out of memory"))));
  }
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await expect(verdict(page)).toContainText("Untrained");
  await expect(summary(page)).toHaveText(/^201 points/);
  await page.getByRole("radio", { name: "Full" }).check();
  await train(page);
  expect((await stats(page, "Test accuracy"))[0]).toBeGreaterThan(95);
});

test("leaving the page pauses training and loses nothing", async ({ page }) => {
  await openLab(page, "speed=slow");
  await press(page, "Train");
  await expect(stat(page, "Steps")).not.toHaveText("0");
  const [before] = await stats(page, "Steps");
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expect(page).toHaveTitle("Lesson · Goodness");
  await page.goBack();
  await expect(verdict(page)).toHaveText("Paused.");
  expect((await stats(page, "Steps"))[0]).toBeGreaterThanOrEqual(before);
});

test("a hidden tab finishes its run without frames", async ({ page }) => {
  await openLab(page, "speed=slow");
  await press(page, "Train");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
  });
  await expect(verdict(page)).toContainText("Finished");
});

test("hundreds of quick changes never leave a stale result", async ({ page, context }) => {
  test.slow();
  await openLab(page, "steps=300");
  await page.getByText("More", { exact: true }).click();
  const stale = await page.evaluate(async () => {
    let seed = 1;
    const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
    const any = (selector: string) => {
      const all = document.querySelectorAll<HTMLInputElement>(`.points-lab :is(${selector})`);
      return all[random(all.length || 1)];
    };
    const slide = (input?: HTMLInputElement) => {
      if (!input) return;
      input.valueAsNumber = +input.min + ((+input.max - +input.min) * random(7)) / 10;
      input.dispatchEvent(new Event("input"));
    };
    const visit = async (route: string) => {
      location.hash = route;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    };
    const actions = [
      () => any(".points-picker label:not([hidden]) input")?.click(),
      () => any(".points-ticks input, .segments input, [role=tab]")?.click(),
      () => slide(any("[type=range]")),
      () => any(".transport .primary")?.click(),
      () => any(".points-run button")?.click(),
      () => any(".points-map")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })),
      () => random(8) === 0 && visit("#/lesson").then(() => visit("#/points")),
    ];
    // A perceptron's size follows from what is on show, so a result for other settings gives itself away.
    const found: string[] = [];
    for (let change = 0; change < 400; change++) {
      await actions[random(actions.length)]();
      await new Promise((done) => setTimeout(done, random(25)));
      const card = document.querySelector("[data-learner=perceptron]");
      const shown = card?.querySelectorAll(".stat-value")[2].textContent ?? "–";
      const classes = Number(/(\d) classes/.exec(document.querySelector("#data-summary")?.textContent ?? "")?.[1]);
      const ticks = [...document.querySelectorAll<HTMLInputElement>("[data-key=features] input")];
      const inputs = ticks.reduce((sum, { checked }, index) => sum + (checked ? [1, 2, 2][index] : 0), 3);
      if (shown !== "–")
        found.push(+shown === inputs * (classes === 2 ? 1 : classes) ? "fresh" : `${change}: ${shown}`);
    }
    return found;
  });
  expect([...new Set(stale)]).toEqual(["fresh"]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  // The page that has been through all that must now give what a new one gives.
  await page.getByRole("radio", { name: "Full" }).check();
  await page.getByLabel("Examples").selectOption({ label: "Five classes" });
  const fresh = await context.newPage();
  await openLab(fresh, "speed=full&classes=5&turns=0.75&outputs=64");
  for (const each of [page, fresh]) {
    await each.bringToFront();
    await showTab(each, "Curves");
    await press(each, "Reset");
    await train(each);
  }
  expect(await verdict(page).allTextContents()).toEqual(await verdict(fresh).allTextContents());
  expect(await stats(page, "accuracy")).toEqual(await stats(fresh, "accuracy"));
});
