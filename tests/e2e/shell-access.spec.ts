// Every route, on every kind of screen: no axe violations, nothing wider than the screen, and no keyboard traps.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { visit } from "./platform";

const STEPS = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => `lesson/${step}`);
const ROUTES = [...STEPS, "lesson/worksheet", "points", "digits"];
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 768 } },
};

async function open(page: Page, route: string) {
  await visit(page, `#/${route}`);
  await page.waitForFunction(() => document.querySelector("main h1") && !document.querySelector("main .message"));
  if (!STEPS.includes(route)) return;
  await page.locator(".lesson-guess input").first().check();
  await page.getByRole("button", { name: "Show the answer" }).click();
}

async function expectNoOverflow(page: Page, where: string) {
  const overflow = await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
  expect.soft(overflow, `${where}: pixels beyond the screen`).toBeLessThanOrEqual(0);
}

async function expectAccessible(page: Page, where: string) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, where).toEqual([]);
  await expectNoOverflow(page, where);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const colorScheme of ["light", "dark"] as const) {
      test(`every route and dialog is accessible, ${colorScheme}`, async ({ page }) => {
        test.slow();
        await page.emulateMedia({ colorScheme });
        for (const route of ROUTES) {
          await open(page, route);
          await expectAccessible(page, route);
          for (const tab of (await page.getByRole("tab").all()).slice(1)) {
            await tab.click();
            await expectAccessible(page, `${route}, ${await tab.innerText()}`);
          }
        }
        for (const name of ["Share", "Classroom"]) {
          await page.getByRole("button", { name, exact: true }).click();
          await page.locator("dialog[open] .control").first().waitFor();
          for (const fold of await page.locator("dialog[open] summary").all()) await fold.click();
          await expectAccessible(page, name);
          await page.keyboard.press("Escape");
        }
      });
    }

    test("every route fits in projector mode", async ({ page }) => {
      await page.goto("./");
      await page.getByRole("button", { name: "Classroom" }).click();
      await page.getByRole("radio", { name: "Projector" }).check();
      await page.keyboard.press("Escape");
      for (const route of ROUTES) {
        await open(page, route);
        await expectNoOverflow(page, route);
      }
    });
  });
}

test("Tab reaches every button and link of every route, and comes round again", async ({ page }) => {
  for (const route of ROUTES) {
    await open(page, route);
    const skip = page.getByRole("button", { name: "Skip to the content" });
    await skip.focus();
    const markAndCheck = () => {
      const focused = document.activeElement as HTMLElement;
      focused.dataset.reached = "";
      return focused.matches("body, .skip");
    };
    let presses = 0;
    do await page.keyboard.press("Tab");
    while (++presses < 200 && !(await page.evaluate(markAndCheck)));
    expect(presses, route).toBeLessThan(200);
    const missed = page.locator("main :is(a, button:enabled, select:enabled):not([tabindex='-1'], [data-reached])");
    expect.soft(await missed.filter({ visible: true }).allTextContents(), route).toEqual([]);
  }
});
