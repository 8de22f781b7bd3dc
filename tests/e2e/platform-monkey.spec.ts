import { expect, test, type Page } from "@playwright/test";
import { visit } from "./platform";

/** Runs in the page: works random controls in quick succession, and keeps pressing Train. */
async function monkey({ seed, moves }) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const find = (selector: string) =>
    [...document.querySelectorAll<HTMLInputElement>(selector)].filter(
      (item) => !item.disabled && item.checkVisibility(),
    );
  const set = (input: HTMLInputElement, value) => {
    input.value = String(value);
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const leavesThePage = /PNG|CSV|Save|Export|Download|Print|Open|photo|NumPy|header/i;
  const done = { whileTraining: 0, routes: new Set<string>(), nonsense: [] as string[] };

  for (let move = 0; move < moves; move++) {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>("main details")) fold.open = true;
    const buttons = find("main button").filter(
      (button) => !leavesThePage.test(button.ariaLabel ?? button.textContent!),
    );
    if (buttons.some((button) => button.textContent === "Pause")) done.whileTraining++;
    const train = buttons.find((button) => button.textContent === "Train");
    const input = pick(find("main :is(select, input:not([type=file]))"));
    const dice = random();

    if (dice < 0.06) location.hash = pick(["#/points", "#/digits", `#/lesson/${1 + Math.floor(random() * 8)}`]);
    else if (train && dice < 0.6) train.click();
    else if (!input || random() < 0.3) pick(buttons)?.click();
    else if (input instanceof HTMLSelectElement) set(input, pick(input.options).value);
    else if (["radio", "checkbox"].includes(input.type)) input.click();
    else set(input, +input.min + random() ** 2 * (+input.max - +input.min));

    await new Promise((resolve) => setTimeout(resolve, random() * 40));
    done.routes.add(location.hash.split(/[/?]/)[1]);
    done.nonsense.push(
      ...(document.body.innerText.match(/.*(NaN|Infinity|undefined|\[object|null pointer|unreachable).*/g) ?? []),
    );
  }
  return { ...done, routes: [...done.routes].sort() };
}

/** What the points lab shows of its learners three steps after a reset, apart from the time that they took. */
async function afterThreeSteps(page: Page) {
  await page.getByRole("button", { name: "Reset", exact: true }).first().click();
  const steps = page.locator(".points-lane .stat", { hasText: "Steps" }).locator(".stat-value");
  for (let step = 0; step <= 3; step++) {
    if (step > 0) await page.getByRole("button", { name: "Step", exact: true }).first().click();
    await expect(steps.first()).toHaveText(String(step));
  }
  return page.locator(".points-lane .stat", { hasNotText: /time/i });
}

for (const seed of [1, 2]) {
  test(`hundreds of random changes during training leave no error and nothing stale (seed ${seed})`, async ({
    page,
    browser,
  }) => {
    test.slow();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("crash", () => errors.push("The tab crashed"));
    await page.goto("./#/points");
    await page.locator("#data-summary").waitFor();

    const done = await page.evaluate(monkey, { seed, moves: 400 });
    expect(errors).toEqual([]);
    expect([...new Set(done.nonsense)]).toEqual([]);
    expect(done.routes).toEqual(["digits", "lesson", "points"]);
    expect(done.whileTraining).toBeGreaterThan(20);

    // Whatever was still in flight, the lab must now show what a new visitor sees at the same link.
    const link = new URL("#/points?data=moons&learners=forward-forward,mlp&seed=5", page.url()).href;
    const fresh = await browser.newPage({ serviceWorkers: "block" });
    await Promise.all([visit(page, new URL(link).hash), fresh.goto(link)]);
    const [shown, expected] = await Promise.all([afterThreeSteps(page), afterThreeSteps(fresh)]);
    await expect(async () => expect(await shown.allTextContents()).toEqual(await expected.allTextContents())).toPass({
      timeout: 30_000,
    });
    await fresh.close();
    expect(errors).toEqual([]);
  });
}
