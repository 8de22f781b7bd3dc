import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { answering, collect, drawings, openLab, press, progress, saved, showTab, SMALL } from "./digits-lab";
import { test, testError, train } from "./digits-lab";
import { expectPadToRead, visit } from "./platform";
import { openTable, summary } from "./points-lab";

const PETS = "height,weight,animal\n24,4,cat\n25,5,cat\n55,25,dog\n60,30,dog\n";

const rows = (page: Page) => page.locator("#saved-list > li");
const row = (page: Page, name: string) => rows(page).filter({ has: page.getByRole("heading", { name, exact: true }) });
const act = (page: Page, name: string, action: string) => row(page, name).getByRole("button", { name: action }).click();

async function openTables(page: Page, names: string[]) {
  await visit(page, "#/points");
  for (const name of names) {
    const before = page.url();
    await openTable(page, PETS, name);
    await page.waitForURL((url) => url.href !== before && url.hash.includes("table="));
  }
  await visit(page, "#/saved");
  for (const name of names) await expect(row(page, name)).toBeVisible();
}

test("the focus stays in the list when the button that has it is removed", async ({ page }) => {
  await openTables(page, ["one.csv", "two.csv"]);
  await row(page, "one.csv").getByRole("button", { name: "Delete" }).press("Enter");
  await expect(page.locator("#saved-list")).toBeFocused();
});

/** Fills the browser's databases from a dump that was taken after using release 0.1. Returns its table's link. */
async function storeAsReleased(page: Page) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./blank");
  return page.evaluate(
    async (json) => {
      const decode = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const { link, databases } = JSON.parse(json, (_, value) => {
        if (value?.Uint8Array) return decode(value.Uint8Array);
        return value?.ArrayBuffer ? decode(value.ArrayBuffer).buffer : value;
      });
      for (const [name, { store, records }] of Object.entries<{ store: string; records: object }>(databases)) {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => {
          const made = opening.result.createObjectStore(store);
          for (const [key, value] of Object.entries(records)) made.put(value, key);
        };
        await new Promise((done) => (opening.onsuccess = done));
      }
      return link as string;
    },
    readFileSync("tests/fixtures/browser-v1.json", "utf8"),
  );
}

test("all that release 0.1 stored is listed once, opens, and stays deleted", async ({ page, context }) => {
  const link = await storeAsReleased(page);
  const other = await context.newPage();
  await Promise.all([other.goto("./#/saved"), page.goto(`./${link}`)]);
  await expect(summary(page)).toHaveText(/^6 points, 2 classes/);
  await expect(rows(other)).toHaveCount(7);
  await other.close();

  await visit(page, "#/digits");
  await expect(answering(page)).toContainText("your paused run (part-trained)");
  await visit(page, "#/saved");
  await expect(row(page, "your own model")).toContainText("part-trained");
  for (const name of ["your own model", "your earlier model", "your fine-tuned model", "from-a-friend.safetensors"]) {
    await act(page, name, "Open");
    await expect(answering(page)).toHaveText(`Answering: ${name}`);
    await visit(page, "#/saved");
  }
  await act(page, "Class drawings", "Open");
  await expect(drawings(page)).toHaveText(["7", "1"]);
  await visit(page, "#/saved");
  await act(page, "your paused run", "Open");
  await expect(progress(page)).toContainText("Paused in epoch 5 of 30");
  expect(await testError(page)).toBe(11.01);
  await train(page);
  await expect(progress(page)).toContainText("1,800,000 images");

  await visit(page, "#/saved");
  await expect(row(page, "your paused run")).toContainText("Digit model");
  for (const name of ["pets.csv", "your earlier model"]) await act(page, name, "Delete");
  await expect(rows(page)).toHaveCount(5);
  await page.reload();
  await expect(rows(page)).toHaveCount(5);
});

test("a ninth table deletes none, and each is offered after a restart", async ({ page, context }) => {
  await openTables(
    page,
    Array.from({ length: 9 }, (_, number) => `pets-${number}.csv`),
  );
  const next = await context.newPage();
  await page.close();
  await next.goto("./#/saved");
  await expect(rows(next)).toHaveCount(9);
  await act(next, "pets-0.csv", "Open");
  await expect(summary(next)).toHaveText(/^4 points, 2 classes/);
});

test("an item is renamed, saved as a file, deleted and restored, in every tab", async ({ page, context }) => {
  await openTables(page, ["a.csv", "b.csv", "c.csv"]);
  const other = await context.newPage();
  await other.goto("./#/saved");
  const name = `<b>${"long".repeat(20)}</b>`;
  await act(page, "a.csv", "Rename");
  await page.getByLabel("New name").fill(name);
  await page.keyboard.press("Enter");
  await expect(row(other, name)).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), act(page, name, "Save as a file")]);
  expect(readFileSync(await file.path(), "utf8")).toBe(PETS);

  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBeLessThanOrEqual(0);
  expect((await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze()).violations).toEqual([]);

  await row(page, "c.csv").getByRole("button", { name: "Delete" }).dblclick({ delay: 100 });
  await expect(rows(other)).toHaveCount(2);
  await act(page, name, "Delete");
  await expect(page.locator(".notice")).toHaveText(/^Deleted 2 items/);
  await press(page, "Undo");
  await expect(rows(other)).toHaveCount(3);
});

test("Clear this device leaves nothing, in any tab", async ({ page, context }) => {
  const other = await context.newPage();
  await openLab(other, "tab=teach");
  await collect(other, 0);
  await expectPadToRead(other);
  await openTables(page, ["a.csv"]);
  await expect(rows(page)).toHaveCount(2);
  await press(page, "Clear this device");
  await press(page, "Delete everything");
  for (const tab of [page, other]) await expect(tab.getByText("Nothing is saved yet")).toBeVisible();
  await openLab(other, "tab=teach");
  await expect(drawings(other)).toHaveCount(0);
  await expect(other.locator("#prediction")).toHaveText("");
});

test("when space runs short nothing is deleted unasked, and making room stores what waits", async ({ page }) => {
  await openTables(page, ["old.csv"]);
  // The disk is full until something is deleted.
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await openLab(page, SMALL);
  await train(page);
  await expect(answering(page)).toContainText("My model 1");
  await showTab(page, "Files");
  expect((await saved(page, "Save the model")).buffer.length).toBeGreaterThan(100_000);
  await press(page, "Show saved work");
  await expect(rows(page)).toHaveText([/Not stored/, /old\.csv/]);
  await act(page, "old.csv", "Delete");
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByText("Not stored")).toBeHidden();
  await page.reload();
  await expect(row(page, "My model 1")).toContainText("test error");
});
