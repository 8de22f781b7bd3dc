import { expect, type Page } from "@playwright/test";
import {
  choose,
  onMap,
  openLab,
  openMore,
  press,
  savedPoints,
  stats,
  summary,
  test,
  train,
  verdict,
} from "./points-lab";

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await onMap(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onMap(page, ...to)), { steps: 12 });
  await page.mouse.up();
}

test("points are added, moved, erased and restored by undo", async ({ page }) => {
  await openLab(page, "data=blank");
  await expect(verdict(page)).toContainText("nothing to learn from");
  await choose(page, "Class 1");
  await page.mouse.click(...(await onMap(page, 0.3, 0.2)));
  const [added] = await savedPoints(page);
  expect([Math.sign(+added[0]), Math.sign(+added[1]), ...added.slice(2)]).toEqual([-1, 1, "Class 1", "training"]);

  await choose(page, "Move");
  await drag(page, [0.3, 0.2], [0.8, 0.7]);
  expect((await savedPoints(page)).map(([x, y]) => [Math.sign(+x), Math.sign(+y)])).toEqual([[1, -1]]);
  await choose(page, "Erase");
  await page.mouse.click(...(await onMap(page, 0.8, 0.7)));
  await expect(summary(page)).toHaveText(/^0 points/);
  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  expect(await savedPoints(page)).toEqual([added]);
});

test("painting while training changes what is learnt, without a restart", async ({ page }) => {
  await openLab(page, "data=blank&speed=slow&test=0");
  await drag(page, [0.2, 0.2], [0.2, 0.7]);
  await press(page, "Train");
  await expect.poll(async () => (await stats(page, "Steps"))[0]).toBeGreaterThan(15);
  await choose(page, "Class 1");
  await drag(page, [0.8, 0.2], [0.8, 0.7]);
  expect((await stats(page, "Steps"))[0]).toBeGreaterThan(15);
  await openMore(page);
  await choose(page, "Full");
  await expect(verdict(page)).toContainText("Finished: 100.0%");
  await page.getByRole("radio", { name: "Pick" }).check();
  await page.mouse.click(...(await onMap(page, 0.8, 0.45)));
  await expect(page.locator(".points-answer")).toContainText("the answer is Class 1");
});

test("the link holds the settings, the seed and the changes by hand", async ({ page, context }) => {
  await openLab(page, "data=moons&seed=7&outputs=8&speed=full");
  await choose(page, "Erase");
  await drag(page, [0.15, 0.45], [0.9, 0.45]);
  await choose(page, "Add");
  await drag(page, [0.3, 0.1], [0.8, 0.1]);
  const points = await savedPoints(page);
  await train(page);

  const other = await context.newPage();
  await expect
    .poll(async () => {
      await other.goto(page.url());
      return summary(other).textContent();
    })
    .toBe(await summary(page).textContent());
  expect(await savedPoints(other)).toEqual(points);
  await train(other);
  expect(await stats(other, "accuracy")).toEqual(await stats(page, "accuracy"));
});

test("changes that another data set drops can be brought back", async ({ page }) => {
  await openLab(page, "data=blank&points=1.gAgA0_jojo1A.");
  await choose(page, "Circles");
  await expect(summary(page)).toHaveText(/^500 points/);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  expect(await savedPoints(page)).toEqual([
    ["0", "0", "Class 0", "training"],
    ["0.464", "0.464", "Class 1", "test"],
  ]);
});

test("painted sets are kept in Saved, and an old Undo cannot destroy a newer one", async ({ page }) => {
  await openLab(page, "data=blank");
  for (const across of [0.3, 0.5]) await page.mouse.click(...(await onMap(page, across, 0.3)));
  await choose(page, "XOR");
  await expect(page.locator(".notice").getByRole("button", { name: "Undo" })).toBeVisible();
  await choose(page, "Draw");
  for (const across of [0.3, 0.5, 0.7]) await page.mouse.click(...(await onMap(page, across, 0.6)));
  await expect(page.locator(".notice").getByRole("button", { name: "Undo" })).toHaveCount(0);

  // Going on after a reload adds to the same item.
  await expect(page).toHaveURL(/points=1\.[\w-]{18}\./);
  await page.reload();
  await expect(summary(page)).toHaveText(/^3 points/);
  await page.mouse.click(...(await onMap(page, 0.8, 0.2)));
  await page.evaluate(() => (location.hash = "#/saved"));
  const items = page.locator("#saved-list > li");
  await expect(items).toContainText(["4 points painted", "2 points painted"]);
  await expect(items).toHaveCount(2);
  await items.last().getByText("Open").click();
  await expect(summary(page)).toHaveText(/^2 points/);
});

test("Train stays on over an empty map, and a third class is added in place", async ({ page }) => {
  await openLab(page, "data=blank&speed=slow");
  await press(page, "Train");
  await expect(verdict(page)).toContainText("Waiting for points");
  await page.mouse.click(...(await onMap(page, 0.3, 0.3)));
  await expect.poll(async () => (await stats(page, "Steps"))[0]).toBeGreaterThan(0);
  await press(page, "Add a class");
  await page.mouse.click(...(await onMap(page, 0.7, 0.7)));
  await expect(summary(page)).toHaveText(/^2 points, 3 classes/);
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  expect((await savedPoints(page)).map((row) => row[2])).toEqual(["Class 0", "Class 2"]);
});

test("a painted curve is fitted", async ({ page }) => {
  await openLab(page, "data=sketch&speed=full&test=0");
  await drag(page, [0.2, 0.8], [0.55, 0.1]);
  await drag(page, [0.55, 0.1], [0.9, 0.8]);
  await expect(summary(page)).toHaveText(/^\d+ points\.$/);
  await train(page);
  expect((await stats(page, "Training error"))[0]).toBeLessThan((await stats(page, "Guessing"))[0] / 2);
});

test("a damaged link opens with what is valid", async ({ page }) => {
  await openLab(page, "data=star&outputs=8&points=1.gAg&rate=NaN");
  await expect(page.getByRole("alert")).toContainText(/data.*points.*rate/);
  await expect(page.getByRole("img", { name: /layers of 8 neurons/ })).toBeVisible();
});

test("points are edited by keyboard", async ({ page }) => {
  await openLab(page, "data=blank");
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.getByRole("application").press(key);
  };
  await type("Shift+ArrowRight", "ArrowUp", "Enter");
  await choose(page, "Move");
  await type("Shift+ArrowRight", "ArrowUp", "Enter", "Shift+ArrowDown", "Enter", "ArrowLeft");
  expect(await savedPoints(page)).toEqual([["0.25", "-0.2", "Class 0", "training"]]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger paints without scrolling, and a tap picks", async ({ page, context }) => {
    await openLab(page, "data=blank");
    const screen = await context.newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      const [x, y] = await onMap(page, 0.5, 0.8 - 0.08 * step);
      await screen.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(summary(page)).toHaveText(/^[2-9] points/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await choose(page, "Pick");
    await page.touchscreen.tap(...(await onMap(page, 0.8, 0.3)));
    await expect(page.getByText(/^For x₁ = 0\.\d+, x₂ = 0\.\d+, the answer/)).toBeVisible();
  });
});

test("a step's sentence names no other point when its own is erased", async ({ page }) => {
  const link = "data=xor&count=4&noise=0&view=update";
  await openLab(page, link);
  await press(page, "Step");
  const sentence = page.locator(".points-update > .points-answer");
  await expect(sentence).toContainText("x₁");
  const said = await sentence.evaluateHandle((element) => {
    const said: string[] = [];
    const observer = new MutationObserver(() => said.push(element.textContent));
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    return said;
  });
  await page.evaluate((link) => (location.hash = `#/points?${link}&points=1..AAAAABAAC`), link);
  await expect(sentence).not.toContainText("x₁");
  expect(new Set(await said.jsonValue()).size).toBe(1);
});
