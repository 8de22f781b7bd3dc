import { expect, type Page, test } from "@playwright/test";
import { visit } from "./platform";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const slider = (page: Page, key: string) => page.locator(`[data-key=${key}]`).getByRole("slider");
const sharedLink = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true });

test("a lesson step keeps its settings in a shared link and through a reload", async ({ page, context }) => {
  await page.goto("./#/lesson/6");
  await slider(page, "outputs").press("End");
  await page.reload();
  await expect(slider(page, "outputs")).toHaveAttribute("aria-valuetext", "64");
  await button(page, "Share").click();
  await expect(sharedLink(page)).toHaveValue(/#\/lesson\/6\?outputs=64$/);

  const student = await context.newPage();
  await student.goto(await sharedLink(page).inputValue());
  await expect(slider(student, "outputs")).toHaveAttribute("aria-valuetext", "64");
  await link(student, "Back").click();
  await expect(student).toHaveURL(/#\/lesson\/matrix\/4$/);
  await student.reload();
  await link(student, "Next").click();
  await expect(slider(student, "outputs")).toHaveAttribute("aria-valuetext", "64");
  await expect(student).toHaveURL(/#\/lesson\/matrix\/5\?outputs=64$/);
});

test("Share still has the ticked controls when it is opened again", async ({ page }) => {
  await page.goto("./#/lesson/1");
  await page.locator("#pad").waitFor();
  await button(page, "Share").click();
  await page.getByText("Hide controls").click();
  await page.getByRole("checkbox", { name: "The answer" }).check();
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await expect(page.getByRole("checkbox", { name: "The answer" })).toBeChecked();
  await expect(sharedLink(page)).toHaveValue(/hide=answers$/);
});

test("hide=answers lasts through the lesson, but not for the worksheet or another address", async ({ page }) => {
  const reveal = page.locator(".lesson-reveal");
  await page.goto("./#/lesson/1?hide=answers");
  await link(page, "Next").click();
  await expect(page).toHaveURL(/#\/lesson\/neuron\/2\?hide=answers$/);
  await page.reload();
  await page.locator(".lesson-guess").getByRole("radio").first().check();
  await expect(page.locator(".lesson-tasks")).toBeVisible();
  await expect(reveal).toBeHidden();

  await button(page, "Classroom").click();
  await link(page, "Printable worksheet").click();
  await expect(page.getByRole("checkbox", { name: "Teacher’s copy" })).toBeVisible();

  await visit(page, "#/lesson/neuron/2");
  await expect(reveal).toBeVisible();
  await page.reload();
  await expect(reveal).toBeVisible();
});

test("a lab hides its controls after a look at another page, but not under its plain address", async ({ page }) => {
  await page.goto("./#/points?data=moons&hide=data");
  await link(page, "Lesson").click();
  await expect(page).toHaveURL(/#\/lesson$/);
  await link(page, "Points").click();
  await expect(page).toHaveURL(/#\/points\?data=moons&hide=data$/);
  await visit(page, "#/points");
  await expect(page).toHaveURL(/#\/points\?data=moons$/);
});

test("an embedded step opens an embedded lab", async ({ page }) => {
  for (const [step, lab] of [
    [1, "digits"],
    [6, "points"],
  ]) {
    await page.goto(`./#/lesson/${step}?embed=1`);
    await link(page, "Open in the lab").click();
    await expect(page).toHaveURL(new RegExp(`#/${lab}\\?.*embed=1$`));
    await expect(button(page, "Train")).toBeVisible();
    await expect(page.getByRole("banner")).toBeHidden();
  }
});

test("a long drag of a slider stays within Safari's 100 history updates in 30 seconds", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto("./#/lesson/6");
  await slider(page, "outputs").waitFor();
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => {
    const { replaceState } = history;
    window.updates = 0;
    history.replaceState = (...parameters) => {
      window.updates++;
      replaceState.apply(history, parameters);
    };
  });
  // Three seconds of it.
  for (let move = 0; move < 30; move++) {
    await slider(page, "outputs").fill(String(move % 5));
    await page.clock.runFor(100);
  }
  const updates = await page.evaluate(() => window.updates);
  expect(updates).toBeGreaterThan(3);
  expect(updates).toBeLessThan(10);
});
