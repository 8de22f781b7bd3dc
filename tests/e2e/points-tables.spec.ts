import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { download, openLab, openTable, press, savedPoints, showTab, stats, summary, test, train } from "./points-lab";

const PETS = [
  "Our pets",
  "animal;height (cm);weight (kg);age",
  ...Array.from(
    { length: 40 },
    (_, i) => `${i % 2 ? "Dog" : "Кот"};${20 + 30 * (i % 2) + (i % 7)},5;${4 + (i % 9)};${i % 11}`,
  ),
  "Dog;NA;3;1",
].join("\r\n");

test("a table opens with its names and units, trains, and survives a reload", async ({ page }) => {
  await openLab(page, "speed=full");
  await openTable(page, PETS);
  await expect(summary(page)).toHaveText("40 points, 2 classes; 10 for testing. 1 row skipped.");
  await expect(page.locator("#table-notes")).toHaveText("1 row skipped: “height (cm)” is missing (row 43).");
  await train(page);
  expect(await stats(page, "Test accuracy")).toEqual([100]);
  expect((await savedPoints(page))[0].slice(0, 3)).toEqual(["20.5", "4", "Кот"]);

  await page.getByLabel("Up", { exact: true }).selectOption({ label: "age" });
  await expect(page).toHaveURL(/columns=1,3,0/);
  await page.reload();
  await expect(summary(page)).toHaveText(/^40 points/);
  expect((await savedPoints(page))[1].slice(0, 3)).toEqual(["51.5", "1", "Dog"]);
  await showTab(page, "Microscope");
  await expect(page.getByText("height (cm) = 20.5, age = 0, scaled")).toBeVisible();
});

test("a table can be pasted, dropped, typed or saved as UTF-16", async ({ page }) => {
  await openLab(page);
  const rows = (count: number) =>
    Array.from({ length: count }, (_, i) => `${i * i}\t${i % 3}.5\t${"ab"[i % 2]}`).join("\n");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, rows(5));
  await expect(summary(page)).toHaveText(/^5 points, 2 classes/);

  await page.locator(".points-map").evaluate((map, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "a.tsv"));
    map.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, rows(6));
  await expect(summary(page)).toHaveText(/^6 points/);

  await press(page, "Paste");
  await page.getByRole("textbox", { name: "Paste a table" }).fill(rows(7));
  await press(page, "Use this table");
  await expect(summary(page)).toHaveText(/^7 points/);

  await openTable(page, Buffer.from(`\ufeff${rows(8)}`, "utf16le"));
  await expect(summary(page)).toHaveText(/^8 points/);
});

test("100,000 rows open; more, or a wrong file, is refused and the data stays", async ({ page }) => {
  await openLab(page, "speed=full&steps=300");
  const rows = (count: number) =>
    Array.from({ length: count }, (_, i) => `${(i % 2) + i / 1e6},${i % 97},${i % 2}`).join("\n");
  await openTable(page, rows(100_000));
  await expect(summary(page)).toHaveText(/^100,000 points, 2 classes/);
  await train(page);
  expect(await stats(page, "Test accuracy")).toEqual([100]);
  for (const [content, cause] of [
    [rows(100_001), "more than 100,000 rows"],
    [Buffer.alloc(20 * 2 ** 20 + 1, "1"), "larger than 20 MB"],
    ["PK\u0003\u0004\0\0", "Save the sheet as CSV"],
  ] as const) {
    await openTable(page, content);
    await expect(page.getByRole("alert").last()).toContainText(cause);
    await expect(summary(page)).toHaveText(/^100,000 points/);
    expect(await stats(page, "Steps")).toEqual([300]);
  }
});

test("saved points keep all the digits that tell them apart", async ({ page }) => {
  await openLab(page);
  const rows = [
    ["52.123456", "1700000001", "a"],
    ["52.123789", "1700000950", "b"],
    ["52.123501", "1700000333", "a"],
  ];
  await openTable(page, rows.join("\n"));
  await expect(summary(page)).toHaveText(/^3 points/);
  expect((await savedPoints(page)).map((row) => row.slice(0, 3))).toEqual(rows);
});

test("names stay text in the page and in saved files", async ({ page }) => {
  await openLab(page);
  await openTable(page, "<i>x</i>,=1+1,kind\n1,2,<b>a</b>\n5,3,=SUM(A1)\n2,7,<b>a</b>", "<u>t.csv");
  await expect(page.locator(".legend").first()).toContainText("<b>a</b>");
  await showTab(page, "Microscope");
  await expect(page.getByText("wins", { exact: true })).toBeVisible();
  await expect(page.locator("main :is(b, i, u)")).toHaveCount(0);
  const saved = (await download(page, /CSV/)).toString();
  expect(saved).toContain("'=SUM(A1)");
  expect(saved).not.toMatch(/(^|,)"?=/m);
});

/** Puts the fixture where the lab keeps tables, with its text as bytes. */
async function store(page: Page, key: string) {
  const fixture = JSON.parse(readFileSync("tests/fixtures/stored-table-v1.json", "utf8"));
  await page.evaluate(
    async ({ key, text, ...record }) => {
      const request = indexedDB.open("goodness-tables");
      request.onupgradeneeded = () => request.result.createObjectStore("tables");
      await new Promise((done) => (request.onsuccess = done));
      const transaction = request.result.transaction("tables", "readwrite");
      transaction.objectStore("tables").put({ ...record, bytes: new TextEncoder().encode(text).buffer }, key);
      await new Promise((done) => (transaction.oncomplete = done));
    },
    { key, ...fixture },
  );
}

test("a link to a table that release 0.1 stored still opens; an absent one is named", async ({ page }) => {
  await openLab(page);
  await store(page, "old");
  await page.reload();
  await openLab(page, "data=table&table=old");
  await expect(summary(page)).toHaveText(/^3 points, 2 classes/);
  await openLab(page, "data=table&table=absent");
  await expect(page.getByRole("alert")).toContainText("not kept in this browser");
  await expect(summary(page)).toHaveText(/^1,000 points/);
});

test("a table opens where storage is denied", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await openLab(page);
  await openTable(page, PETS);
  await expect(page.getByText("full or switched off")).toBeVisible();
  await expect(summary(page)).toHaveText(/^40 points/);
});
