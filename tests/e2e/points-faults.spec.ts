import { expect } from "@playwright/test";
import { openLab, openMore, press, stat, stats, summary, test, train, verdict } from "./points-lab";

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
  await openMore(page);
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
  await openMore(page);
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
      () => any(".points-run button, .points-small, .points-nodes button")?.click(),
      () => random(8) === 0 && any(".points-map")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })),
      () => random(8) === 0 && visit("#/lesson").then(() => visit("#/points")),
    ];
    // Whatever it has learnt, guessing's score follows from the points, so a result for others gives itself away.
    const found: string[] = [];
    for (let change = 0; change < 400; change++) {
      await actions[random(actions.length)]();
      await new Promise((done) => setTimeout(done, random(25)));
      const data = document.querySelector(".points-picker :checked")?.parentElement?.textContent;
      const classes = Number(/(\d) classes/.exec(document.querySelector("#data-summary")?.textContent ?? "")?.[1]);
      const stats = [...document.querySelectorAll(".stat")].filter((stat) => stat.textContent.includes("Guessing"));
      const points = parseInt(document.querySelector("#data-summary")!.textContent.replace(",", ""));
      if (!/Blobs|Circles|Moons|Spiral|XOR/.test(data ?? "") || points < 200) continue;
      for (const shown of stats.map((stat) => parseFloat(stat.textContent)).filter(Number.isFinite)) {
        found.push(Math.abs(shown - 100 / classes) < 2.5 ? "fresh" : `${change}: ${shown} for ${data} in ${classes}`);
      }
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
    await press(each, "Reset");
    await train(each);
  }
  expect(await verdict(page).allTextContents()).toEqual(await verdict(fresh).allTextContents());
  expect(await stats(page, "accuracy")).toEqual(await stats(fresh, "accuracy"));
});
